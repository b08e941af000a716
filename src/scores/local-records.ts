import { readRecord, recordSize, removeRecord, storedKeys, writeRecord } from './device-storage.js';
import { isEntry, type ScoreEntry } from './entry.js';
import { rank, TABLE_SIZE } from './ranking.js';

/** Each entry has a key of its own, so that two tabs never write over each other's scores. */
export const SCORES_PREFIX = 'scores:';
const VERSION = 1;
/** Characters for all local tables together. The rest of the origin's quota is the host's. */
const BUDGET = 500_000;

export interface LocalRecord {
  readonly key: string;
  /** Settles a tie between entries of the same millisecond. */
  readonly order: number;
  readonly entry: ScoreEntry;
}

/** The readable records under a prefix, oldest first, or null where storage is blocked. */
export function readRecords(prefix: string): LocalRecord[] | null {
  const records = storedKeys(prefix)?.flatMap((key) => {
    const { order, entry } = readRecord(key, VERSION) ?? {};
    return isEntry(entry) ? [{ key, order: Number(order) || 0, entry }] : [];
  });
  return records?.sort((a, b) => a.order - b.order) ?? null;
}

function writeWithoutReplay({ key, order, entry }: LocalRecord): boolean {
  return writeRecord(key, VERSION, { order, entry: { ...entry, replay: undefined } });
}

/** Every stored score with its place in its table, from the lowest places up. */
function worstFirst(): { record: LocalRecord; place: number }[] {
  const tables = new Map<string, (ScoreEntry & { record: LocalRecord })[]>();
  for (const record of readRecords(SCORES_PREFIX) ?? []) {
    const table = `${record.key.split(':')[1]}:${record.entry.category}`;
    tables.set(table, [...(tables.get(table) ?? []), { ...record.entry, record }]);
  }
  return [...tables.values()]
    .flatMap((table) => rank(table, Infinity).map(({ record }, place) => ({ record, place })))
    .sort((a, b) => b.place - a.place || (a.record.entry.date < b.record.entry.date ? -1 : 1));
}

const replayLength = ({ entry }: LocalRecord) => entry.replay?.inputs?.length ?? 0;

/** Says whether the score was written. In full storage its replay goes first, and then a long old one. */
export function writeScore(record: LocalRecord): boolean {
  const { key, order, entry } = record;
  // One enormous replay is not worth all the others.
  if (replayLength(record) < BUDGET / 2 && writeRecord(key, VERSION, { order, entry })) return true;
  if (writeWithoutReplay(record)) return true;
  const needed = JSON.stringify({ ...record, entry: { ...entry, replay: undefined } }).length;
  const donor = worstFirst().find((old) => replayLength(old.record) > needed);
  return !!donor && writeWithoutReplay(donor.record) && writeWithoutReplay(record);
}

/** Cuts every table to its size, then frees room from the lowest places up: replays first, then scores. */
export function trimRecords(): void {
  const ranked = worstFirst();
  let size = ranked.reduce((sum, { record }) => sum + recordSize(record.key), 0);
  const shrink = ({ key }: LocalRecord, change: () => void) => {
    size -= recordSize(key);
    change();
    size += recordSize(key);
  };
  const remove = (record: LocalRecord) => shrink(record, () => removeRecord(record.key));
  while ((ranked[0]?.place ?? 0) >= TABLE_SIZE) remove(ranked.shift()!.record);
  for (const { record } of ranked) {
    if (size > BUDGET && record.entry.replay) shrink(record, () => writeWithoutReplay(record));
  }
  for (const { record } of ranked) if (size > BUDGET) remove(record);
}
