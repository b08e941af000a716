/** The secrets of this browser's seats, which outlast a reload and are the same in every tab. */
import { readRecord, writeRecord } from '../../platform/device-storage.js';

const KEY = 'room-seats';
const VERSION = 1;
const MOST_KEPT = 20;

type Seats = [seat: string, secret: string][];

function storedSeats(): Seats {
  const { seats } = readRecord(KEY, VERSION) ?? {};
  return Array.isArray(seats) ? (seats.filter(Array.isArray) as Seats) : [];
}

export function secretOf(seat: string): string | undefined {
  return storedSeats().find(([known]) => known === seat)?.[1];
}

/** Without a secret, it forgets the seat. */
export function keepSeat(seat: string, secret?: string): void {
  const seats = storedSeats().filter(([known]) => known !== seat);
  if (secret) seats.push([seat, secret]);
  writeRecord(KEY, VERSION, { seats: seats.slice(-MOST_KEPT) });
}
