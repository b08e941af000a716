import { kindOf, PERIOD_KINDS } from '../../scores/model/period.js';
import type { Bans } from './bans.js';
import { namesAt, periodsAt } from './calendar.js';
import type { Capacity } from './capacity.js';
import type { Contest } from './contest.js';
import { Ranking } from './ranking.js';
import { byRank, type Row } from './row.js';

/** What a store says about all its tables, whatever this server's flags. */
export interface Policy {
  readonly capacity: Capacity;
  readonly bans: Bans;
}

/**
 * A table's periods under one policy, each ranked at its first use. A banned player's rows are in none: they are
 * not listed, take no room, and are never pushed out.
 */
export class Rankings {
  readonly #made = new Map<string, Ranking>();

  constructor(
    private readonly contest: Contest,
    readonly policy: Policy,
    private readonly rows: ReadonlyMap<string, Row>,
  ) {}

  /** `period` is `all`, or a name such as `2027-W04`. */
  of(period: string): Ranking {
    const made = this.#made.get(period);
    if (made) return made;
    const kind = kindOf(period);
    const rows = [...this.rows.values()].filter(
      (row) => (!kind || namesAt(row.time)[kind] === period) && !this.#isBanned(row),
    );
    const ranking = new Ranking(this.contest, this.policy.capacity, rows.sort(byRank));
    // Anyone can ask about any period, which must not fill the memory.
    if (rows.length > 0) this.#made.set(period, ranking);
    return ranking;
  }

  /** The ranking of that period, if this server lists it and the row stands in it. */
  listing(row: Row, period: string): Ranking | undefined {
    if (periodsAt(row.time, this.contest.periods).includes(period) && !this.#isBanned(row))
      return this.of(period);
  }

  holds(row: Row): boolean {
    const { periods, heldUntil = 0 } = this.policy.capacity;
    return row.time <= heldUntil || periodsAt(row.time, periods).some((period) => this.of(period).holds(row));
  }

  add(row: Row): void {
    for (const ranking of this.#madeFor(row)) ranking.add(row);
  }

  delete(row: Row): void {
    for (const ranking of this.#madeFor(row)) ranking.delete(row);
  }

  #madeFor(row: Row): Ranking[] {
    if (this.#made.size === 0 || this.#isBanned(row)) return [];
    return periodsAt(row.time, PERIOD_KINDS).flatMap((period) => this.#made.get(period) ?? []);
  }

  #isBanned(row: Row): boolean {
    const { bans } = this.policy;
    return bans.all.length > 0 && !!bans.of(row.score.entry.name, row.score.identity);
  }
}
