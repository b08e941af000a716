import { PERIOD_KINDS, type PeriodKind } from '../../scores/model/period.js';
import { TABLE_SIZE } from '../../scores/model/ranking.js';
import { NAMELESS } from './row.js';

/**
 * The flags that say how much a table holds. A store remembers the widest that it has served, and drops entries
 * by those, so that a start with other flags loses nothing.
 */
export interface Capacity {
  readonly keep: number;
  readonly periods: readonly PeriodKind[];
  readonly bestPerPlayer: boolean;
  /** Earlier formats have no record of their flags, so entries up to this time, in ms, are never pushed out. */
  readonly heldUntil?: number;
}

/** With one row a player, a player's best and the two that would take its place. */
const RESERVE_PER_PLAYER = 3;

export function widest(capacities: readonly Capacity[]): Capacity {
  return {
    keep: Math.max(...capacities.map(({ keep }) => keep)),
    periods: PERIOD_KINDS.filter((kind) => capacities.some(({ periods }) => periods.includes(kind))),
    bestPerPlayer: capacities.some(({ bestPerPlayer }) => bestPerPlayer),
    heldUntil: Math.max(...capacities.map(({ heldUntil }) => heldUntil ?? 0)),
  };
}

/** How many of a player's best entries a full table drops last. */
export function allowanceOf({ bestPerPlayer }: Capacity, player: string): number {
  if (!bestPerPlayer) return 1;
  // Each nameless result has a row of its own, so they can fill a list.
  return player === NAMELESS ? TABLE_SIZE : RESERVE_PER_PLAYER;
}

/**
 * How many entries a period holds. With one row a player, that is the allowances of `keep` players and of a list
 * more, who move up after a rename or a deletion, beside the nameless and the first hundred.
 */
export function sizeOf({ keep, bestPerPlayer }: Capacity): number {
  return bestPerPlayer ? RESERVE_PER_PLAYER * (keep + TABLE_SIZE) + 2 * TABLE_SIZE : keep;
}
