import {
  filter,
  map,
  mergeMap,
  scan,
  startWith,
  timer,
  withLatestFrom,
  type Observable,
  type SchedulerLike,
} from 'rxjs';
import type { ChosenTable } from '../../game/results/tables.js';
import { select, type View } from '../../game/view.js';
import { sameFields } from '../../platform/same-fields.js';
import { standingOf } from '../../scores/model/ranking.js';
import type { ListedEntry } from '../../scores/model/table.js';

type Rows = readonly ListedEntry[];

const MARKED_MS = 10_000;
/** A result can reach its table a few games late. */
const OWN_GAMES = 10;

/** By id, since a row may be renamed; or by name and date, since a list may have no ids that last. */
export function isSameRow(a: ListedEntry, b: ListedEntry): boolean {
  const isSameGame = (!!a.id && a.id === b.id) || (a.name === b.name && a.date === b.date);
  return isSameGame && a.score === b.score && a.timeMs === b.timeMs;
}

const without = (rows: Rows, others: Rows) =>
  rows.filter((row) => !others.some((other) => isSameRow(row, other)));

/** Leaves out an old row that has only come up because a better one was deleted. */
function arrivals(before: Rows, now: Rows): Rows {
  const gone = without(before, now);
  const fillsGap = (row: ListedEntry) => gone.some((other) => standingOf(other) <= standingOf(row));
  const isLatest = (row: ListedEntry) => before.every(({ date }) => date < row.date);
  return without(now, before).filter((row) => isLatest(row) || !fillsGap(row));
}

interface Reading {
  readonly which?: object;
  /** Undefined until this table has been read. */
  readonly rows?: Rows;
  readonly arrived: Rows;
}

function nextReading(last: Reading, { storage, category, period, table }: ChosenTable): Reading {
  const which = { storage, category, period, serversPeriod: table.period };
  const before = last.which && sameFields(last.which, which) ? last.rows : undefined;
  if (table.status === 'loading') return { arrived: [] };
  if (table.status === 'offline') return { ...last, arrived: [] };
  return { which, rows: table.entries, arrived: before ? arrivals(before, table.entries) : [] };
}

/** The rows that came in the last few seconds, after a table's first reading. The page's own games have their own mark. */
export function newRows(
  chosen$: Observable<ChosenTable>,
  view$: Observable<View>,
  scheduler: SchedulerLike,
): Observable<Rows> {
  const ownIds$ = view$.pipe(
    select(({ running }) => running?.id),
    filter(Boolean),
    scan((ids: string[], id) => [...ids, id].slice(-OWN_GAMES), []),
    startWith<string[]>([]),
  );
  return chosen$.pipe(
    scan(nextReading, { arrived: [] }),
    withLatestFrom(ownIds$, ({ arrived }, ownIds) => arrived.filter(({ id }) => !ownIds.includes(id))),
    filter((arrived) => arrived.length > 0),
    mergeMap((arrived) =>
      timer(MARKED_MS, scheduler).pipe(
        map(() => (marked: Rows) => marked.filter((row) => !arrived.includes(row))),
        startWith((marked: Rows) => [...marked, ...arrived]),
      ),
    ),
    scan((marked: Rows, change) => change(marked), []),
    startWith([]),
  );
}
