import type { ClientBase } from 'pg';
import { admit, checkNotBanned } from '../../checks/admission.js';
import { Refusal } from '../../refusal.js';
import type { Contest } from '../../tables/contest.js';
import type { Table } from '../../tables/table.js';
import {
  REMOVALS_AT_ONCE,
  type Placement,
  type Score,
  type StoredScore,
  type Submission,
} from '../archive.js';
import { Batches, mapFulfilled } from '../batches.js';
import { WriteQueue } from '../write-queue.js';
import { Mirror } from './mirror.js';
import type { Policies } from './policy-rows.js';
import type { PostgresConnection } from './postgres-connection.js';
import { deleteAndMark, deleteScores, findRivals, insertScore, updateScore } from './score-rows.js';
import { stateSql, type State } from './state.js';

type View = (table: Table) => unknown;

/** A transaction, with the table as it has it. */
interface Session {
  readonly client: ClientBase;
  readonly table: Table;
  readonly state: State;
}

/** One category, with a queue and a lock of its own. Reads queue too, so none shows an uncommitted change. */
export class PostgresTable {
  readonly #mirror: Mirror;
  readonly #queue = new WriteQueue();
  readonly #reads = new Batches(this.#queue, (views: View[]) => this.#readAll(views));
  readonly #submissions = new Batches(this.#queue, (batch: Submission[]) => this.#storeAll(batch));
  /** The table in memory has changes of the transaction under way. */
  #isAhead = false;

  constructor(
    private readonly database: PostgresConnection,
    private readonly policies: Policies,
    private readonly category: string,
    contest: Contest,
  ) {
    this.#mirror = new Mirror(category, contest);
  }

  read<Result>(view: (table: Table) => Result): Promise<Result> {
    return this.#reads.add(view) as Promise<Result>;
  }

  submit(submission: Submission): Promise<Placement> {
    return this.#submissions.add(submission);
  }

  remove(id: string): Promise<boolean> {
    return this.#queue.run(() => this.#write(({ client }) => deleteAndMark(client, id)));
  }

  async expire(): Promise<number> {
    const expired = await this.read((table) => table.expired());
    let count = 0;
    for (let start = 0; start < expired.length; start += REMOVALS_AT_ONCE) {
      const some = expired.slice(start, start + REMOVALS_AT_ONCE);
      count += await this.#queue.run(() =>
        this.#write(({ client, table }) => deleteScores(client, this.category, table.expired(some))),
      );
    }
    return count;
  }

  close(): Promise<void> {
    return this.#queue.close();
  }

  #session<Result>(work: (session: Session) => Promise<Result>, { locks = false } = {}): Promise<Result> {
    const first = (client: ClientBase) => {
      const category = client.escapeLiteral(this.category);
      return `${locks ? `SELECT tetris_lock_table(${category});` : ''} ${stateSql(category)}`;
    };
    return this.database.withState(
      async (client, state) => {
        const table = await this.#mirror.catchUp(client, state, await this.policies.at(client, state.policy));
        return work({ client, table, state });
      },
      { first },
    );
  }

  #read(): Promise<Table> {
    return this.#session(async ({ table }) => table);
  }

  async #write<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    // The first read is the long one, and needs no lock.
    if (!this.#mirror.isLoaded) await this.#read();
    return this.#session(work, { locks: true });
  }

  async #readAll(views: View[]): Promise<PromiseSettledResult<unknown>[]> {
    const table = await this.#read();
    return Promise.allSettled(views.map(async (view) => view(table)));
  }

  async #storeAll(batch: Submission[]): Promise<PromiseSettledResult<Placement>[]> {
    try {
      return await this.#write(async (session) => {
        const outcomes: PromiseSettledResult<{ score: StoredScore; stored?: StoredScore }>[] = [];
        for (const { score } of batch) {
          try {
            outcomes.push({ status: 'fulfilled', value: await this.#store(session, score) });
          } catch (reason) {
            if (!(reason instanceof Refusal)) throw reason;
            outcomes.push({ status: 'rejected', reason });
          }
        }
        return mapFulfilled(outcomes, ({ score, stored }, index) => ({
          ...session.table.placeOf(score, batch[index]!.period),
          entry: score.entry,
          replaced: stored?.replay,
        }));
      });
    } catch (error) {
      if (this.#isAhead) this.#mirror.forget();
      throw error;
    } finally {
      this.#isAhead = false;
    }
  }

  /** A new game that is held is simply inserted. The statement says if its id or replay is taken. */
  async #store({ client, table, state }: Session, given: Score) {
    checkNotBanned(table.bans, given.entry.name, given.identity);
    let score = { ...given, arrival: table.nextArrival() };
    let stored;
    const isEntrant = !table.has(given.entry.id) && table.wouldHold(score);
    if (!(isEntrant && (await insertScore(client, score)))) {
      const rivals = await findRivals(client, given);
      score = admit(score, rivals, table.bans);
      stored = rivals.stored;
      if (!stored && isEntrant) throw new Error('An entry in the way was deleted meanwhile.');
      if (!stored) return { score };
      await updateScore(client, score);
    }
    const dropped = table.enter(score);
    this.#isAhead = true;
    this.#mirror.skip(1 + (await deleteScores(client, this.category, dropped ? [dropped] : [])), state);
    return { score, stored };
  }
}
