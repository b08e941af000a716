import type { ClientBase } from 'pg';
import type { Contest } from '../../tables/contest.js';
import { ScoreRow, type TableScore } from '../../tables/row.js';
import type { Policy } from '../../tables/rankings.js';
import { Table } from '../../tables/table.js';
import { readLong } from './postgres-connection.js';
import { TABLE_COLUMNS } from './score-rows.js';
import { checkTrigger, type Mark, type State } from './state.js';

type Change = Mark & { id: string } & (TableScore | { entry: null });

/** From the last change seen, which proves that the log has no gap. */
const CHANGES = `SELECT revision::float8, extract(epoch FROM date)::text AS time, id, ${TABLE_COLUMNS}
  FROM tetris_changes AS changes
  LEFT JOIN LATERAL (SELECT category AS home, entry, fingerprint, identity, arrival FROM tetris_scores
                     WHERE id = changes.id LIMIT 1) AS scores ON home = category
  WHERE category = $1 AND revision >= $2 ORDER BY changes.revision`;

const isSame = (one: Mark, other: Mark) => one.revision === other.revision && one.time === other.time;

/**
 * One category in memory, kept in step through the database's log of changes. SQL can only count its way to a
 * rank, which takes as long as the table is; here it is a binary search.
 */
export class Mirror {
  #loaded?: { table: Table; trigger: string; seen: Mark };

  constructor(
    private readonly category: string,
    private readonly contest: Contest,
  ) {}

  get isLoaded(): boolean {
    return !!this.#loaded;
  }

  /** Call if the table in memory has a change that may not have been committed. */
  forget(): void {
    this.#loaded = undefined;
  }

  /** Call for changes that were made here under the table's lock, and so need not be read back. */
  skip(changes: number, { now }: State): void {
    if (this.#loaded) this.#loaded.seen = { revision: this.#loaded.seen.revision + changes, time: now };
  }

  /** The table as the database has it now. */
  async catchUp(client: ClientBase, state: State, policy: Policy): Promise<Table> {
    const trigger = checkTrigger(state);
    if (this.#loaded?.trigger === trigger && (await this.#applyLog(client, this.#loaded, state)))
      return this.#loaded.table.follow(policy);

    // The state was read first: a change since then is seen twice, which does no harm.
    const everyRow = `SELECT ${TABLE_COLUMNS} FROM tetris_scores WHERE category = $1`;
    const scores = await readLong<TableScore>(client, everyRow, [this.category]);
    const table = new Table(
      this.contest,
      policy,
      scores.map((score) => new ScoreRow(score)),
    );
    this.#loaded = { table, trigger, seen: state };
    return table;
  }

  /** False if the log does not go on from what was seen. */
  async #applyLog(client: ClientBase, loaded: { table: Table; seen: Mark }, latest: Mark): Promise<boolean> {
    if (isSame(latest, loaded.seen)) return true;
    const { rows } = await client.query<Change>(CHANGES, [this.category, loaded.seen.revision]);
    const [known, ...changes] = rows;
    if (!known || !isSame(known, loaded.seen)) return false;
    for (const change of changes) {
      if (change.entry) loaded.table.put(new ScoreRow(change));
      else loaded.table.delete(change.id);
      loaded.seen = change;
    }
    return true;
  }
}
