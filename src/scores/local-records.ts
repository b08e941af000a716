import { readRecord, recordSize, removeRecord, storedKeys, writeRecord } from './device-storage.js';
import { isEntry, type ScoreEntry } from './entry.js';
import { canRank } from './ranking.js';
import { isOfPastDay, keptOf } from './retention.js';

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

/** The records that the tables keep, from the lowest places up. */
function worstFirst(records: LocalRecord[]): LocalRecord[] {
  const tables = new Map<string, (ScoreEntry & { record: LocalRecord })[]>();
  for (const record of records) {
    const table = `${record.key.split(':')[1]}:${record.entry.category}`;
    tables.set(table, [...(tables.get(table) ?? []), { ...record.entry, record }]);
  }
  return [...tables.values()]
    .flatMap((table) => keptOf(table).map(({ record }, place) => ({ record, place })))
    .sort((a, b) => b.place - a.place || (a.record.entry.date < b.record.entry.date ? -1 : 1))
    .map(({ record }) => record);
}

/** The records in the order in which they give up room: the tables of past days, and then the others. */
function inTurns(records: LocalRecord[]): LocalRecord[][] {
  const ranked = worstFirst(records);
  return [true, false].map((isPast) => ranked.filter(({ entry }) => isOfPastDay(entry) === isPast));
}

const replayLength = ({ entry }: LocalRecord) => entry.replay?.inputs?.length ?? 0;

/** Says whether the score was written. In full storage its replay goes first, and then a long old one. */
export function writeScore(record: LocalRecord): boolean {
  const { key, order, entry } = record;
  // One enormous replay is not worth all the others.
  if (replayLength(record) < BUDGET / 2 && writeRecord(key, VERSION, { order, entry })) return true;
  if (writeWithoutReplay(record)) return true;
  const needed = JSON.stringify({ ...record, entry: { ...entry, replay: undefined } }).length;
  const donor = inTurns(readRecords(SCORES_PREFIX) ?? [])
    .flat()
    .find((old) => replayLength(old) > needed);
  return !!donor && writeWithoutReplay(donor) && writeWithoutReplay(record);
}

/** Cuts every table to its size, then frees room from the lowest places up: replays first, then scores. */
export function trimRecords(): void {
  const records = readRecords(SCORES_PREFIX) ?? [];
  const turns = inTurns(records);
  const kept = new Set(turns.flat());
  let size = records.reduce((sum, { key }) => sum + recordSize(key), 0);
  const shrink = ({ key }: LocalRecord, change: () => void) => {
    size -= recordSize(key);
    change();
    size += recordSize(key);
  };
  const remove = (record: LocalRecord) => shrink(record, () => removeRecord(record.key));
  // A record that this release cannot rank may be a later release's.
  for (const record of records) if (!kept.has(record) && canRank(record.entry)) remove(record);
  for (const turn of turns) {
    for (const record of turn)
      if (size > BUDGET && record.entry.replay) shrink(record, () => writeWithoutReplay(record));
    for (const record of turn) if (size > BUDGET) remove(record);
  }
}
