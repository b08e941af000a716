import { drawHole } from './holes.js';
import { withGarbageRow } from './stack.js';
import type { Clear, Draft, GameState, QueuedRow } from './state.js';

const COMBO_ROWS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4];
const LONG_COMBO_ROWS = 5;
const PERFECT_ROWS = 10;
export const BONUS_FROM_MS = 180_000;
const BONUS_EVERY_MS = 30_000;

const WAIT_MS = 500;
export const MAX_RISE = 8;
/** More than any match can pile up. It keeps a forged replay from growing the queue without end. */
export const MAX_INCOMING = 2000;

/** The rows that a clear is worth, before the time bonus and cancelling. */
export function attackOf({ rows, spin, backToBack, combo, perfect }: Omit<Clear, 'points'>): number {
  if (!rows) return 0;
  if (perfect) return PERFECT_ROWS;
  const forRows = spin === 'full' ? 2 * rows : rows < 4 ? rows - 1 : 4;
  return forRows + Number(backToBack) + (COMBO_ROWS[combo] ?? LONG_COMBO_ROWS);
}

function timeBonus(timeMs: number): number {
  return Math.max(0, 1 + Math.floor((timeMs - BONUS_FROM_MS) / BONUS_EVERY_MS));
}

export function canReceive({ options, incoming }: GameState, rows: number): boolean {
  return options.versus && Number.isInteger(rows) && rows > 0 && incoming + rows <= MAX_INCOMING;
}

export function receive(game: Draft, rows: number): void {
  const row = { hole: drawHole(game), readyAt: game.timeMs + WAIT_MS };
  game.queued = [...game.queued, ...Array<QueuedRow>(rows).fill(row)];
  game.incoming += rows;
}

/** After a lock, a clear cancels incoming rows and sends the rest; otherwise they rise. Gives how many rose. */
export function exchange(game: Draft, clear: Clear): number {
  const forClear = attackOf(clear);
  const attack = forClear && forClear + timeBonus(game.timeMs);
  const rising = clear.rows ? [] : game.queued.slice(0, MAX_RISE).filter((row) => row.readyAt <= game.timeMs);
  for (const { hole } of rising) game.stack = withGarbageRow(game.stack, hole);
  game.sent += Math.max(0, attack - game.incoming);
  game.queued = game.queued.slice(attack + rising.length);
  game.incoming = game.queued.length;
  return rising.length;
}
