/** The room that a tab is in, so that a reload leads back to it. The page's address is the page's own. */
import { readRecord, writeRecord } from '../../platform/device-storage.js';

const VERSION = 1;
const keyOf = (slot: number) => `room:${slot}:${location.pathname}`;

/** `asked` is the code that the page or its address gives. If that has changed since, it wins. */
export function lastRoom(slot: number, asked: string): string {
  const record = readRecord(keyOf(slot), VERSION, 'sessionStorage');
  return (record?.asked === asked && typeof record.code === 'string' && record.code) || asked;
}

/** An empty code is no room. */
export function keepLastRoom(slot: number, asked: string, code: string): void {
  writeRecord(keyOf(slot), VERSION, { asked, code }, 'sessionStorage');
}
