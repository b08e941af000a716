import { combineLatest, connect, map, merge, type Observable } from 'rxjs';
import { ownRow } from '../../game/results/outcome.js';
import type { RankedRow } from '../../game/results/standing.js';
import { chosenTable, liveRow, shownTable, type TableQuery } from '../../game/results/tables.js';
import type { GameSource } from '../../game/source.js';
import { selectRecord } from '../../game/view.js';
import type { ListedEntry, Listing } from '../../scores/model/table.js';
import { isSameRow, newRows } from './new-rows.js';

export interface ScoreboardModel {
  readonly choice: Required<TableQuery>;
  readonly table: Listing;
  /** The player's row, where it is not among the others. */
  readonly own?: RankedRow;
  /** Those of the table's rows that have just arrived. */
  readonly arrived: readonly ListedEntry[];
  /** The id of the result on show. */
  readonly resultId?: string;
}

export function scoreboardModel(
  { view$, ledger, scheduler }: GameSource,
  query: TableQuery,
): Observable<ScoreboardModel> {
  const player$ = view$.pipe(
    selectRecord(({ result, running, settings: { remember, player } }) => ({
      resultId: result?.entry.id,
      isRunning: !!running,
      remember,
      player,
    })),
  );
  const model$ = chosenTable(view$, query).pipe(
    connect((chosen$) =>
      combineLatest([chosen$, newRows(chosen$, view$, scheduler), liveRow(view$), ledger.lastId$, player$]),
    ),
    map(([chosen, news, live, lastId, player]) => {
      const table = shownTable(chosen, live);
      const own = ownRow(chosen, lastId, player);
      const isAmongRows = table.entries.some(({ id }) => id === own?.entry.id);
      const arrived = table.entries.filter((row) => news.some((one) => isSameRow(one, row)));
      return {
        choice: chosen,
        table,
        arrived,
        own: isAmongRows ? undefined : own,
        resultId: player.resultId,
      };
    }),
  );
  return merge(ledger.alsoSavingTo(query), model$);
}
