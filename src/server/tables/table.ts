import type { ScoreEntry } from '../../scores/model/entry.js';
import type { RankedEntry } from '../../scores/model/moderation.js';
import { kindOf, PERIOD_KINDS } from '../../scores/model/period.js';
import type { Bans } from './bans.js';
import { namesAt, periodsAt } from './calendar.js';
import type { Capacity } from './capacity.js';
import type { Contest } from './contest.js';
import { Ranking } from './ranking.js';
import { byRank, Row, type TableScore } from './row.js';

/** What a store says about all its tables, whatever this server's flags. */
export interface Policy {
  readonly capacity: Capacity;
  readonly bans: Bans;
}

export interface Place {
  /** From 1; null where it does not rank in the period. */
  readonly rank: number | null;
  /** The rank of its player's best row. Without one row a player, that is its own. */
  readonly best: number | null;
  /** It ranks in some period, if not in this one. */
  readonly isListed: boolean;
}

/**
 * One category's entries in memory, without replays or keys. A banned player's are in no ranking: they are not
 * listed, take no room, and are never pushed out.
 */
export class Table {
  readonly #contest: Contest;
  readonly #rows = new Map<string, Row>();
  /** By period. Each is made at its first use. */
  readonly #rankings = new Map<string, Ranking>();
  #idsByFingerprint?: Map<string, string>;
  #policy: Policy;
  #lastArrival = 0;

  constructor(contest: Contest, policy: Policy, scores: readonly TableScore[] = []) {
    this.#contest = contest;
    this.#policy = policy;
    for (const score of scores) this.#remember(new Row(score));
  }

  get size(): number {
    return this.#rows.size;
  }

  get bans(): Bans {
    return this.#policy.bans;
  }

  follow(policy: Policy): this {
    if (policy !== this.#policy) this.#rankings.clear();
    this.#policy = policy;
    return this;
  }

  scores(): TableScore[] {
    return [...this.#rows.values()];
  }

  has(id: string): boolean {
    return this.#rows.has(id);
  }

  idOf(fingerprint: string): string | undefined {
    this.#idsByFingerprint ??= new Map(this.scores().map((score) => [score.fingerprint, score.entry.id]));
    return this.#idsByFingerprint.get(fingerprint);
  }

  nextArrival(): number {
    return ++this.#lastArrival;
  }

  /** `period` is `all`, or a name such as `2027-W04`. */
  list(period: string, limit: number): ScoreEntry[] {
    return this.#ranking(period)
      .top(limit)
      .map(({ entry }) => entry);
  }

  /** All that ranks in a period, for the admin. */
  ranked(period: string): RankedEntry[] {
    const rows = this.#ranking(period).top(Infinity);
    return rows.map(({ entry, identity }, place) => ({ rank: place + 1, ...entry, identity }));
  }

  /** The periods that this server lists and that have entries, the latest of each kind first. */
  periods(): string[] {
    const days = [...new Set([...this.#rows.values()].map(({ time }) => namesAt(time)))];
    return this.#contest.periods.flatMap((kind) =>
      [...new Set(days.map((day) => day[kind]))].sort().reverse(),
    );
  }

  rankOf(id: string, period: string): number | null {
    const row = this.#rows.get(id);
    return row && this.#standsIn(row, period) ? this.#ranking(period).rankOf(row) : null;
  }

  placeOf(score: TableScore, period: string): Place {
    const { id } = score.entry;
    const row = this.#rows.get(id) ?? new Row(score);
    const best = this.#standsIn(row, period) ? this.#ranking(period).bestFor(row) : row;
    const isListed = periodsAt(row.time, this.#contest.periods).some((one) => this.rankOf(id, one) !== null);
    return { rank: this.rankOf(id, period), best: this.rankOf(best.entry.id, period), isListed };
  }

  /** Whether any period would hold a new score. */
  wouldHold(score: TableScore): boolean {
    if (this.size < this.#policy.capacity.keep) return true;
    const isHeld = this.#isHeld(this.put(score));
    this.delete(score.entry.id);
    return isHeld;
  }

  /** Adds or replaces an entry. Only a new one pushes another out, and this gives that one's id. */
  enter(score: TableScore): string | undefined {
    const isNew = !this.has(score.entry.id);
    const { time } = this.put(score);
    if (!isNew || this.size <= this.#policy.capacity.keep) return;
    // While its shortest period has room, that holds all its entries. The longer ones may be far past full.
    const [shortest = 'all'] = periodsAt(time, this.#policy.capacity.periods);
    for (const row of this.#ranking(shortest).surplus()) {
      if (this.#isHeld(row)) continue;
      this.delete(row.entry.id);
      return row.entry.id;
    }
  }

  /** Those of the ids that `retainDays` no longer covers: old entries that no period needs under the present flags. */
  expired(ids: Iterable<string> = this.#rows.keys()): string[] {
    const contest = this.#contest;
    const cutoffMs = contest.cutoffMs();
    return [...ids].filter((id) => {
      const row = this.#rows.get(id);
      if (!row) return false;
      const { category } = row.entry;
      const isNeededIn = (period: string) =>
        !contest.hasExpired(category, period) && this.#ranking(period).needs(row);
      const isOld = row.time < cutoffMs || contest.hasExpired(category, 'all');
      return isOld && !periodsAt(row.time, contest.periods).some(isNeededIn);
    });
  }

  /** Adds or replaces an entry, and drops none. */
  put(score: TableScore): Row {
    this.delete(score.entry.id);
    const row = this.#remember(new Row(score));
    for (const ranking of this.#madeRankingsOf(row)) ranking.add(row);
    return row;
  }

  delete(id: string): void {
    const row = this.#rows.get(id);
    if (!row) return;
    for (const ranking of this.#madeRankingsOf(row)) ranking.delete(row);
    this.#rows.delete(id);
    if (this.#idsByFingerprint?.get(row.fingerprint) === id) this.#idsByFingerprint.delete(row.fingerprint);
  }

  #remember(row: Row): Row {
    this.#rows.set(row.entry.id, row);
    this.#idsByFingerprint?.set(row.fingerprint, row.entry.id);
    this.#lastArrival = Math.max(this.#lastArrival, row.arrival);
    return row;
  }

  #isHeld(row: Row): boolean {
    return periodsAt(row.time, this.#policy.capacity.periods).some((period) =>
      this.#ranking(period).holds(row),
    );
  }

  #isBanned({ entry, identity }: Row): boolean {
    return !!this.bans.of(entry.name, identity);
  }

  #standsIn(row: Row, period: string): boolean {
    return periodsAt(row.time, this.#contest.periods).includes(period) && !this.#isBanned(row);
  }

  #madeRankingsOf(row: Row): Ranking[] {
    if (this.#rankings.size === 0 || this.#isBanned(row)) return [];
    return periodsAt(row.time, PERIOD_KINDS).flatMap((period) => this.#rankings.get(period) ?? []);
  }

  #ranking(period: string): Ranking {
    const made = this.#rankings.get(period);
    if (made) return made;
    const kind = kindOf(period);
    const rows = [...this.#rows.values()].filter(
      (row) => (!kind || namesAt(row.time)[kind] === period) && !this.#isBanned(row),
    );
    const ranking = new Ranking(this.#contest, this.#policy.capacity, rows.sort(byRank));
    // Anyone can ask about any period, which must not fill the memory.
    if (rows.length > 0) this.#rankings.set(period, ranking);
    return ranking;
  }
}
