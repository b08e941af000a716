import type { ClientBase } from 'pg';
import { admit } from '../../admission.js';
import { Refusal } from '../../refusal.js';
import type { Contest } from '../../tables/contest.js';
import type { Listing, ListQuery, Table } from '../../tables/table.js';
import type { Placement, Score, StoredScore, Submission } from '../archive.js';
import { Batches, mapFulfilled } from '../batches.js';
import { WriteQueue } from '../write-queue.js';
import { latestRevisionSql, Mirror, type Latest } from './mirror.js';
import type { PostgresConnection } from './postgres-connection.js';
import { deleteScores, findRivals, insertScore, updateScore } from './score-rows.js';

/** Expired rows are deleted this many to a transaction. */
const REMOVALS_AT_ONCE = 500;

/** One category, with a queue and a lock of its own. Lists queue too, so none shows an uncommitted change. */
export class PostgresTable {
  readonly #mirror: Mirror;
  readonly #queue = new WriteQueue();
  readonly #lists = new Batches(this.#queue, (batch: ListQuery[]) => this.#listAll(batch));
  readonly #submissions = new Batches(this.#queue, (batch: Submission[]) => this.#storeAll(batch));
  /** The table in memory has changes of the transaction under way. */
  #isAhead = false;

  constructor(
    private readonly database: PostgresConnection,
    private readonly category: string,
    contest: Contest,
  ) {
    this.#mirror = new Mirror(category, contest);
  }

  list(query: ListQuery): Promise<Listing> {
    return this.#lists.add(query);
  }

  submit(submission: Submission): Promise<Placement> {
    return this.#submissions.add(submission);
  }

  async remove(id: string): Promise<boolean> {
    return (await this.#delete(() => [id])) > 0;
  }

  async expire(): Promise<number> {
    const expired = await this.#queue.run(async () => (await this.#read()).expired());
    let count = 0;
    for (let start = 0; start < expired.length; start += REMOVALS_AT_ONCE) {
      count += await this.#delete((table) => table.unranked(expired.slice(start, start + REMOVALS_AT_ONCE)));
    }
    return count;
  }

  drained(): Promise<void> {
    return this.#queue.drained();
  }

  async #read(): Promise<Table> {
    return this.#mirror.read(await this.database.ready());
  }

  async #write<Result>(change: (client: ClientBase, table: Table) => Promise<Result>): Promise<Result> {
    // The first read is the long one, and needs no lock.
    if (!this.#mirror.isLoaded) await this.#read();
    return this.database.write(
      this.category,
      (client) => latestRevisionSql(client.escapeLiteral(this.category)),
      async (client, [latest]: Latest[]) => change(client, await this.#mirror.catchUp(client, latest!)),
    );
  }

  #delete(idsIn: (table: Table) => string[]): Promise<number> {
    return this.#queue.run(() =>
      this.#write((client, table) => deleteScores(client, this.category, idsIn(table))),
    );
  }

  async #listAll(batch: ListQuery[]): Promise<PromiseSettledResult<Listing>[]> {
    const table = await this.#read();
    return batch.map((query) => ({ status: 'fulfilled', value: table.list(query) }));
  }

  async #storeAll(batch: Submission[]): Promise<PromiseSettledResult<Placement>[]> {
    try {
      return await this.#write(async (client, table) => {
        const outcomes: PromiseSettledResult<{ score: StoredScore; replaced: boolean }>[] = [];
        for (const { score } of batch) {
          try {
            outcomes.push({ status: 'fulfilled', value: await this.#store(client, table, score) });
          } catch (reason) {
            if (!(reason instanceof Refusal)) throw reason;
            outcomes.push({ status: 'rejected', reason });
          }
        }
        return mapFulfilled(outcomes, ({ score, replaced }, index) => ({
          ...table.placeOf(score, batch[index]!.period),
          entry: score.entry,
          replaced,
        }));
      });
    } catch (error) {
      if (this.#isAhead) this.#mirror.forget();
      throw error;
    } finally {
      this.#isAhead = false;
    }
  }

  /** A new game that ranks is simply inserted. The constraints say if another table has its id or replay. */
  async #store(client: ClientBase, table: Table, given: Score) {
    let score = { ...given, arrival: table.nextArrival() };
    const isEntrant = !table.has(given.entry.id) && table.wouldRank(score);
    const isInserted = isEntrant && (await insertScore(client, score));
    if (!isInserted) {
      const { listed, twinId } = await findRivals(client, given);
      score = admit(given, score.arrival, listed, twinId);
      if (!listed && isEntrant) throw new Error('An entry in the way was deleted meanwhile.');
      if (!listed) return { score, replaced: false };
      await updateScore(client, score);
    }
    const dropped = table.enter(score);
    this.#isAhead = true;
    this.#mirror.skip(1 + (await deleteScores(client, this.category, dropped)));
    return { score, replaced: !isInserted };
  }
}
