import type { WriteQueue } from './write-queue.js';

/** In a folder, each takes a file descriptor. */
const MAX_BATCH = 64;

type Outcomes<Result> = Promise<PromiseSettledResult<Result>[]>;

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly outcomes: Outcomes<Result>;
}

/** Gathers the items that wait in a queue into one task, so that they share a flush or a transaction. */
export class Batches<Item, Result> {
  #waiting?: Batch<Item, Result>;

  constructor(
    private readonly queue: WriteQueue,
    private readonly run: (items: Item[]) => Outcomes<Result>,
    /** An item that depends on how another fares waits for the next batch. */
    private readonly depends: (item: Item, other: Item) => boolean = () => false,
  ) {}

  async add(item: Item): Promise<Result> {
    const { items, outcomes } = this.#batchFor(item);
    const place = items.push(item) - 1;
    const outcome = (await outcomes)[place]!;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  #batchFor(item: Item): Batch<Item, Result> {
    const waiting = this.#waiting;
    if (
      waiting &&
      waiting.items.length < MAX_BATCH &&
      !waiting.items.some((other) => this.depends(item, other))
    )
      return waiting;

    const items: Item[] = [];
    const seal = () => {
      if (this.#waiting?.items === items) this.#waiting = undefined;
    };
    const outcomes = this.queue.run(() => {
      seal();
      return this.run(items);
    });
    // The queue may also fail a batch without running it.
    outcomes.catch(seal);
    return (this.#waiting = { items, outcomes });
  }
}

/** Changes the results of a batch, and leaves its failures. */
export function mapFulfilled<From, To>(
  outcomes: PromiseSettledResult<From>[],
  change: (value: From, index: number) => To,
): PromiseSettledResult<To>[] {
  return outcomes.map((outcome, index) =>
    outcome.status === 'fulfilled' ? { ...outcome, value: change(outcome.value, index) } : outcome,
  );
}
