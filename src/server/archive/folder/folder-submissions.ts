import { readOptions } from '../../../engine/options.js';
import { categoryOf } from '../../../scores/model/category.js';
import { admit } from '../../checks/admission.js';
import { ScoreRow } from '../../tables/row.js';
import type { Placement, Score, Submission } from '../archive.js';
import { mapFulfilled } from '../batches.js';
import type { FolderTables } from './folder-tables.js';
import type { ScoreFolder } from './score-folder.js';

/** Two of these cannot share a batch. */
export const areRivals = ({ score }: Submission, { score: other }: Submission) =>
  score.entry.id === other.entry.id || score.fingerprint === other.fingerprint;

/** The category that a fresh game would have if its seed were a shared one. */
function sharedCategoryOf({ entry, replay }: Score): string | undefined {
  const options = readOptions(replay.options);
  return options.seed === entry.id ? categoryOf(options, '') : undefined;
}

/** Stores batches of submissions, in the write queue. */
export class FolderSubmissions {
  constructor(
    private readonly folder: ScoreFolder,
    private readonly tables: FolderTables,
  ) {}

  /** The files are written side by side, and share one flush of the folder. */
  async storeAll(batch: Submission[]): Promise<PromiseSettledResult<Placement>[]> {
    const twinIds: (string | undefined)[] = [];
    for (const { score } of batch) twinIds.push(await this.#twinOf(score));
    const outcomes = await Promise.allSettled(
      batch.map(({ score }, place) => this.#store(score, twinIds[place])),
    );
    const done = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
    try {
      if (done.some(({ isWritten }) => isWritten)) await this.folder.entries.flush();
      // Only now, when what pushed them out is safe.
      const dropped = done.flatMap(({ table, dropped }) => (dropped && !table.has(dropped) ? dropped : []));
      this.folder.entries.remove(dropped);
    } catch (error) {
      // The index is ahead of the entries.
      this.folder.seal.break();
      throw error;
    }
    return mapFulfilled(outcomes, ({ table, score, stored }, place) => ({
      ...table.placeOf(score, batch[place]!.period),
      entry: score.entry,
      replaced: stored?.replay,
    }));
  }

  /** A replay fits two tables: that of its seed, and that of fresh seeds if its id is its seed. */
  async #twinOf(score: Score): Promise<string | undefined> {
    const { entry, replay, fingerprint } = score;
    const here = (await this.tables.open(entry.category)).idOf(fingerprint);
    if (here !== undefined) return here;
    const shared = sharedCategoryOf(score);
    if (shared) return (await this.tables.open(shared)).idOf(fingerprint);
    const { seed } = readOptions(replay.options);
    return this.folder.entries.read(seed)?.fingerprint === fingerprint ? seed : undefined;
  }

  async #store(given: Score, twinId: string | undefined) {
    const { entries, index } = this.folder;
    const { id, category } = given.entry;
    const table = this.tables.get(category);
    const stored = entries.read(id);
    const rivals = { stored, twinId, wasDeleted: entries.wasDeleted(given) };
    const score = admit({ ...given, arrival: table.nextArrival() }, rivals, table.bans);
    const isWritten = !!stored || table.has(id) || table.wouldHold(score);
    if (!isWritten) return { table, score, stored, isWritten };

    await entries.write(score);
    index.note(category, new ScoreRow(score));
    const dropped = table.enter(score);
    if (dropped) index.note(category, dropped);
    return { table, score, stored, isWritten, dropped };
  }
}
