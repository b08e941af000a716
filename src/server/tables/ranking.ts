import { TABLE_SIZE } from '../../scores/model/ranking.js';
import { allowanceOf, sizeOf, type Capacity } from './capacity.js';
import type { Contest } from './contest.js';
import { PlayerRows } from './player-rows.js';
import { insert, NAMELESS, placeIn, remove, type Row } from './row.js';

/** One period of one category. The contest says what it lists, and the capacity what it holds. */
export class Ranking {
  #playerRows?: PlayerRows;

  /** `rows` are in order of rank. They run past the capacity where some stay for another period's sake. */
  constructor(
    private readonly contest: Contest,
    private readonly capacity: Capacity,
    private readonly rows: Row[],
  ) {}

  /** Made at first need, which a list does not have. */
  get #players(): PlayerRows {
    return (this.#playerRows ??= new PlayerRows(this.capacity, this.rows));
  }

  add(row: Row): void {
    insert(this.rows, row);
    this.#playerRows?.add(row);
  }

  delete(row: Row): void {
    remove(this.rows, row);
    this.#playerRows?.delete(row);
  }

  top(limit: number): Row[] {
    const count = Math.min(limit, this.contest.keep);
    if (!this.contest.bestPerPlayer) return this.rows.slice(0, count);
    const bests = new Map<string | Row, Row>();
    for (const row of this.rows) {
      const player = row.player === NAMELESS ? row : row.player;
      if (!bests.has(player)) bests.set(player, row);
      if (bests.size === count) break;
    }
    return [...bests.values()];
  }

  /** The row that is listed for this one: itself, or with one row a player, a better one of its player. */
  bestFor(row: Row): Row {
    if (!this.contest.bestPerPlayer || row.player === NAMELESS) return row;
    const own = this.#players.of(row.player);
    return placeIn(own, row) > 0 ? own[0]! : row;
  }

  /** The rank from 1 that a row has, or would have if it were added. */
  rankOf(row: Row): number | null {
    if (this.bestFor(row) !== row) return null;
    const rank = placeIn(this.contest.bestPerPlayer ? this.#players.bests : this.rows, row) + 1;
    return rank <= this.contest.keep ? rank : null;
  }

  /** Whether the present flags have a use for a row, which is all that retention asks. */
  needs(row: Row): boolean {
    const isRanked = this.rankOf(this.bestFor(row)) !== null;
    if (!this.contest.bestPerPlayer) return isRanked || this.holds(row, this.contest.keep);
    if (row.player === NAMELESS) return isRanked;
    return isRanked && placeIn(this.#players.of(row.player), row) < allowanceOf(this.contest, row.player);
  }

  /** Whether a row would be left if `surplus` were dropped. */
  holds(row: Row, size = sizeOf(this.capacity)): boolean {
    const excess = this.rows.length - size;
    const place = placeIn(this.rows, row);
    if (excess <= 0) return place < size;
    const { spares } = this.#players;
    const [first, sparesAhead] = [this.#firstLowSpare(), placeIn(spares, row)];
    if (sparesAhead >= first && spares[sparesAhead] === row) return sparesAhead < spares.length - excess;
    return place - Math.max(0, sparesAhead - first) < size;
  }

  /** The rows past the capacity, the first to go first: the lowest spares below rank 100, and then the last rows. */
  *surplus(): Generator<Row> {
    let excess = this.rows.length - sizeOf(this.capacity);
    if (excess <= 0) return;
    const { spares } = this.#players;
    const first = this.#firstLowSpare();
    const lowSpares = spares.slice(Math.max(first, spares.length - excess)).reverse();
    yield* lowSpares;
    excess -= lowSpares.length;
    const given = new Set(lowSpares);
    for (let place = this.rows.length - 1; excess > 0; place--) {
      if (given.has(this.rows[place]!)) continue;
      yield this.rows[place]!;
      excess--;
    }
  }

  /** Where the spares below rank 100 begin. */
  #firstLowSpare(): number {
    const { spares } = this.#players;
    const below = this.rows[TABLE_SIZE];
    return below ? placeIn(spares, below) : spares.length;
  }
}
