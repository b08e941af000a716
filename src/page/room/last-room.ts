/** The room that a tab is in, so that a reload leads back to it. The page's address is the page's own. */
import { readRecord, writeRecord } from '../../platform/device-storage.js';
import type { Invitation } from './invitation.js';

const VERSION = 1;
const keyOf = (slot: number) => `room:${slot}:${location.pathname}`;

export interface LastRoom {
  /** Empty for none. */
  readonly code: string;
  /** The code that the page or its address gave at the time. If that has changed since, it wins. */
  readonly asked: string;
  /** The last that the address had. */
  readonly invitation?: Invitation;
}

export function lastRoom(slot: number): LastRoom | undefined {
  const record = readRecord(keyOf(slot), VERSION, 'sessionStorage');
  return typeof record?.code === 'string' && record.code ? (record as unknown as LastRoom) : undefined;
}

export function keepLastRoom(slot: number, room: LastRoom): void {
  writeRecord(keyOf(slot), VERSION, room, 'sessionStorage');
}
