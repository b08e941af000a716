import { combineLatest, distinctUntilChanged, map, of, switchMap, type Observable } from 'rxjs';
import { listedName } from '../../scores/model/delivery.js';
import { entryOf } from '../../scores/model/entry.js';
import { isInPeriod, kindOf, namePeriod } from '../../scores/model/period.js';
import { playersRows, withRow } from '../../scores/model/rows.js';
import type { ListedEntry, Listing } from '../../scores/model/table.js';
import { today$ } from '../../scores/model/today.js';
import { registrations } from '../../scores/stores/open-store.js';
import type { ScoreStore } from '../../scores/stores/store.js';
import { trackStore, type TableReport, type TrackedStore } from '../../scores/stores/tracked-store.js';
import { pagePlayer } from '../../settings/settings.js';
import { select, selectRecord, type View } from '../view.js';
import { scoresPoints } from './recording.js';

/** Another table than the game's own. What is left out is the game's. */
export interface TableQuery {
  storage?: string | ScoreStore;
  category?: string;
  top?: number;
  period?: string;
}

export interface ChosenTable extends TableReport, Required<TableQuery> {}

const DAILY_SEED = /;seed=daily(?=;|$)/;

/** A store's table for the page's present player, whose waiting results are sent meanwhile. */
export function watchStore(
  view$: Observable<View>,
  store: TrackedStore,
  { category, period }: { category: string; period: string },
): Observable<TableReport> {
  return view$.pipe(
    select(({ upcoming }) => pagePlayer(upcoming)),
    switchMap((player) => store.watch(category, period, player)),
  );
}

/** The table that a query stands for, which the game's settings, the day and a scheme's registration can change. */
export function chosenTable(view$: Observable<View>, query: TableQuery): Observable<ChosenTable> {
  return view$.pipe(
    selectRecord(({ settings, ownCategory }) => ({
      storage: query.storage ?? settings.storage,
      // A game that is not recorded has no table, and a link may have chosen its category.
      category: query.category ?? (settings.recorded ? settings.category : ownCategory),
      period: query.period ?? settings.period,
      top: query.top ?? settings.top,
    })),
    switchMap((choice) => {
      const { storage, category, period } = choice;
      const isDaily = DAILY_SEED.test(category);
      // A week's table keeps its rows at other midnights, when the store may be out of reach.
      const day$ = today$.pipe(
        distinctUntilChanged(Object.is, (day) => (isDaily ? day : namePeriod(period, Date.parse(day)))),
      );
      return combineLatest([
        isDaily || kindOf(period) === period ? day$ : of(''),
        registrations(storage),
      ]).pipe(map(([today]) => ({ ...choice, category: category.replace(DAILY_SEED, `$&:${today}`) })));
    }),
    switchMap((choice) =>
      watchStore(view$, trackStore(choice.storage), choice).pipe(map((report) => ({ ...choice, ...report }))),
    ),
  );
}

/** The running game as a row of its table. */
export function liveRow(view$: Observable<View>): Observable<ListedEntry | null> {
  return view$.pipe(
    distinctUntilChanged(
      (a, b) => a.running === b.running && a.state?.score === b.state?.score && a.settings === b.settings,
    ),
    select(({ running, state, settings }) =>
      running && state && scoresPoints(state, settings)
        ? { ...entryOf(state, running.id, settings.player, new Date().toISOString()), live: true }
        : null,
    ),
  );
}

/** The rows on show: the best few, with the running game among them. */
export function shownTable(chosen: ChosenTable, live: ListedEntry | null): Listing {
  const { category, period, top, submissions } = chosen;
  const belongs = live?.category === category && isInPeriod(live, period);
  // Where the server lists this player without a name, the running game has none either.
  const row = belongs && (listedName(live.name, submissions) ? live : { ...live, name: '' });
  const table = row ? withRow(chosen.table, row, playersRows(live.name, submissions)) : chosen.table;
  return { ...table, entries: table.entries.slice(0, top) };
}

export function watchTable(view$: Observable<View>, query: TableQuery): Observable<Listing> {
  return combineLatest([chosenTable(view$, query), liveRow(view$)], shownTable);
}
