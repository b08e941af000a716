import type { ScoreEntry } from '../../scores/model/entry.js';
import type { RankedEntry } from '../../scores/model/moderation.js';
import type { Bans } from './bans.js';
import { namesAt, periodsAt } from './calendar.js';
import type { Contest } from './contest.js';
import { Rankings, type Policy } from './rankings.js';
import { ScoreRow, type Row, type TableScore } from './row.js';

export interface Place {
  /** From 1; null where it does not rank in the period. */
  readonly rank: number | null;
  /** The rank of its player's best row. Without one row a player, that is its own. */
  readonly best: number | null;
  /** It ranks in some period, if not in this one. */
  readonly isListed: boolean;
}

/** One category's entries in memory, without replays or keys. */
export class Table {
  readonly #contest: Contest;
  readonly #rows = new Map<string, Row>();
  #rankings: Rankings;
  #idsByFingerprint?: Map<string, string>;
  #lastArrival = 0;

  constructor(contest: Contest, policy: Policy, rows: readonly Row[] = []) {
    this.#contest = contest;
    this.#rankings = new Rankings(contest, policy, this.#rows);
    for (const row of rows) this.put(row);
  }

  get size(): number {
    return this.#rows.size;
  }

  get bans(): Bans {
    return this.#rankings.policy.bans;
  }

  follow(policy: Policy): this {
    if (policy !== this.#rankings.policy) this.#rankings = new Rankings(this.#contest, policy, this.#rows);
    return this;
  }

  rows(): Row[] {
    return [...this.#rows.values()];
  }

  has(id: string): boolean {
    return this.#rows.has(id);
  }

  idOf(fingerprint: string): string | undefined {
    this.#idsByFingerprint ??= new Map(this.rows().map(({ score, id }) => [score.fingerprint, id]));
    return this.#idsByFingerprint.get(fingerprint);
  }

  nextArrival(): number {
    return ++this.#lastArrival;
  }

  /** `period` is `all`, or a name such as `2027-W04`. */
  list(period: string, limit: number): ScoreEntry[] {
    return this.#rankings
      .of(period)
      .top(limit)
      .map(({ score }) => score.entry);
  }

  /** All that ranks in a period, for the admin. */
  ranked(period: string): RankedEntry[] {
    const rows = this.#rankings.of(period).top(Infinity);
    return rows.map(({ score }, place) => ({
      rank: place + 1,
      ...score.entry,
      identity: score.identity ?? null,
    }));
  }

  /** The periods that this server lists and that have entries, the latest of each kind first. */
  periods(): string[] {
    const days = [...new Set(this.rows().map(({ time }) => namesAt(time)))];
    return this.#contest.periods.flatMap((kind) =>
      [...new Set(days.map((day) => day[kind]))].sort().reverse(),
    );
  }

  rankOf(id: string, period: string): number | null {
    const row = this.#rows.get(id);
    return (row && this.#rankings.listing(row, period)?.rankOf(row)) ?? null;
  }

  placeOf(score: TableScore, period: string): Place {
    const { id } = score.entry;
    const row = this.#rows.get(id) ?? new ScoreRow(score);
    const best = this.#rankings.listing(row, period)?.bestFor(row) ?? row;
    const isListed = periodsAt(row.time, this.#contest.periods).some((one) => this.rankOf(id, one) !== null);
    return { rank: this.rankOf(id, period), best: this.rankOf(best.id, period), isListed };
  }

  /** Whether any period would hold a new score. */
  wouldHold(score: TableScore): boolean {
    if (this.size < this.#rankings.policy.capacity.keep) return true;
    const isHeld = this.#rankings.holds(this.put(new ScoreRow(score)));
    this.delete(score.entry.id);
    return isHeld;
  }

  /** Adds or replaces an entry. Only a new one pushes another out, and this gives that one's id. */
  enter(score: TableScore): string | undefined {
    const isNew = !this.has(score.entry.id);
    const { time } = this.put(new ScoreRow(score));
    if (!isNew || this.size <= this.#rankings.policy.capacity.keep) return;
    // While its shortest period has room, that holds all its entries. The longer ones may be far past full.
    const [shortest = 'all'] = periodsAt(time, this.#rankings.policy.capacity.periods);
    for (const row of this.#rankings.of(shortest).surplus()) {
      if (this.#rankings.holds(row)) continue;
      this.delete(row.id);
      return row.id;
    }
  }

  /** Those of the ids that `retainDays` no longer covers: old entries that no period needs under the present flags. */
  expired(ids: Iterable<string> = this.#rows.keys()): string[] {
    const contest = this.#contest;
    const cutoffMs = contest.cutoffMs();
    return [...ids].filter((id) => {
      const row = this.#rows.get(id);
      if (!row) return false;
      const { category } = row.score.entry;
      const isNeededIn = (period: string) =>
        !contest.hasExpired(category, period) && this.#rankings.of(period).needs(row);
      const isOld = row.time < cutoffMs || contest.hasExpired(category, 'all');
      return isOld && !periodsAt(row.time, contest.periods).some(isNeededIn);
    });
  }

  /** Adds or replaces an entry, and drops none. */
  put(row: Row): Row {
    this.delete(row.id);
    this.#rankings.add(row);
    this.#rows.set(row.id, row);
    this.#idsByFingerprint?.set(row.score.fingerprint, row.id);
    this.#lastArrival = Math.max(this.#lastArrival, row.arrival);
    return row;
  }

  delete(id: string): void {
    const row = this.#rows.get(id);
    if (!row) return;
    this.#rankings.delete(row);
    this.#rows.delete(id);
    if (this.#idsByFingerprint?.get(row.score.fingerprint) === id)
      this.#idsByFingerprint.delete(row.score.fingerprint);
  }
}
