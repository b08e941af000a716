// The server's rules in their plainest form, with no index and no regard for speed.
import { periodAt } from '../../src/scores/model/period.js';

const KINDS = ['day', 'week', 'month'];

const periodsOf = ({ ms }, kinds) => [
  ...KINDS.filter((kind) => kinds.includes(kind)).map((kind) => periodAt(kind, ms)),
  'all',
];
const playerOf = ({ name }) => name.toLowerCase();

export class Model {
  /** `{ id, name, score, ms, order }` by id. */
  stored = new Map();
  deleted = new Set();
  banned = new Set();
  flags;
  #widest = { keep: 0, periods: [], bestPerPlayer: false };
  #order = 0;

  start(flags) {
    this.flags = flags;
    this.#widest = {
      keep: Math.max(this.#widest.keep, flags.keep),
      periods: [...this.#widest.periods, ...flags.periods],
      bestPerPlayer: this.#widest.bestPerPlayer || flags.bestPerPlayer,
    };
  }

  /** Gives the code of a refusal, if there is one. */
  submit({ id, name, score }, ms) {
    const before = this.stored.get(id);
    if (this.isBanned({ name }) || (before && this.isBanned(before))) return 'banned';
    if (this.deleted.has(id)) return 'deleted';
    const entry =
      before?.score === score ? { ...before, name } : { id, name, score, ms, order: ++this.#order };
    this.stored.set(id, entry);
    if (before) return;
    const periods = periodsOf(entry, this.#widest.periods);
    const isHeld = (one) =>
      periodsOf(one, this.#widest.periods).some((period) => !this.#surplus(period).includes(one));
    this.stored.delete(isHeld(entry) ? this.#surplus(periods[0]).find((one) => !isHeld(one))?.id : id);
  }

  remove(id) {
    const wasThere = this.stored.delete(id);
    if (wasThere) this.deleted.add(id);
    return wasThere;
  }

  isBanned(entry) {
    return this.banned.has(playerOf(entry));
  }

  periods() {
    return [...new Set([...this.stored.values()].flatMap((entry) => periodsOf(entry, this.flags.periods)))];
  }

  listed(period) {
    const seen = new Set();
    const isFirst = (entry) => !entry.name || (!seen.has(playerOf(entry)) && seen.add(playerOf(entry)));
    return this.#ranked(period)
      .filter((entry) => !this.flags.bestPerPlayer || isFirst(entry))
      .slice(0, this.flags.keep)
      .map(({ id }) => id);
  }

  #ranked(period) {
    return [...this.stored.values()]
      .filter(
        (entry) => !this.isBanned(entry) && (period === 'all' || periodsOf(entry, KINDS).includes(period)),
      )
      .sort((a, b) => b.score - a.score || a.order - b.order);
  }

  /** What a full table drops, one by one: its lowest spare entry past rank 100, or else its last. */
  #surplus(period) {
    const { keep, bestPerPlayer } = this.#widest;
    const rows = this.#ranked(period);
    const counts = new Map();
    const spares = rows.filter((entry, place) => {
      counts.set(playerOf(entry), (counts.get(playerOf(entry)) ?? 0) + 1);
      return place >= 100 && counts.get(playerOf(entry)) > (bestPerPlayer ? (entry.name ? 3 : 100) : 1);
    });
    const dropped = [];
    while (rows.length > (bestPerPlayer ? 3 * keep + 500 : keep))
      dropped.push(...rows.splice(rows.indexOf(spares.pop() ?? rows.at(-1)), 1));
    return dropped;
  }
}
