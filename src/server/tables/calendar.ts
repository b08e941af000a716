import { DAY_MS, PERIOD_KINDS, periodAt, type PeriodKind } from '../../scores/model/period.js';

type Names = Record<PeriodKind, string>;

/** By the day's number. A table asks about each of its rows, and they share few days. */
const namesByDay = new Map<number, Names>();

/** The names of the day, week and month that a time falls in. */
export function namesAt(ms: number): Names {
  const day = Math.floor(ms / DAY_MS);
  let names = namesByDay.get(day);
  if (!names) {
    names = Object.fromEntries(PERIOD_KINDS.map((kind) => [kind, periodAt(kind, ms)])) as Names;
    namesByDay.set(day, names);
  }
  return names;
}

/** The periods that an entry of that time stands in, the shortest first and `all` last. */
export function periodsAt(ms: number, kinds: readonly PeriodKind[]): string[] {
  return [...kinds.map((kind) => namesAt(ms)[kind]), 'all'];
}
