import { allowanceOf, type Capacity } from './capacity.js';
import { insert, NAMELESS, placeIn, remove, type Row } from './row.js';

/** A period's rows by their players. Each list is in order of rank. */
export class PlayerRows {
  /** Each player's best row, and every nameless one. */
  readonly bests: Row[] = [];
  /** The rows beyond their player's allowance. Here the nameless are one player. */
  readonly spares: Row[] = [];
  readonly #byPlayer = new Map<string, Row[]>();

  constructor(
    private readonly capacity: Capacity,
    rows: readonly Row[],
  ) {
    for (const row of rows) this.add(row);
  }

  of(player: string): readonly Row[] {
    return this.#byPlayer.get(player) ?? [];
  }

  add(row: Row): void {
    const own = this.#byPlayer.get(row.player) ?? [];
    const place = placeIn(own, row);
    own.splice(place, 0, row);
    this.#byPlayer.set(row.player, own);
    insert(this.spares, own[Math.max(place, allowanceOf(this.capacity, row.player))]);
    if (row.player === NAMELESS) return insert(this.bests, row);
    if (place > 0) return;
    remove(this.bests, own[1]);
    insert(this.bests, row);
  }

  delete(row: Row): void {
    const own = this.#byPlayer.get(row.player) ?? [];
    const place = placeIn(own, row);
    remove(this.spares, own[Math.max(place, allowanceOf(this.capacity, row.player))]);
    own.splice(place, 1);
    if (own.length === 0) this.#byPlayer.delete(row.player);
    if (row.player === NAMELESS) return remove(this.bests, row);
    if (place > 0) return;
    remove(this.bests, row);
    insert(this.bests, own[0]);
  }
}
