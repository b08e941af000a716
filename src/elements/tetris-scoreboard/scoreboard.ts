import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  merge,
  of,
  Subject,
  switchMap,
  take,
  tap,
  type Observable,
} from 'rxjs';
import type { TableQuery } from '../../game/scores.js';
import type { GameSource } from '../../game/source.js';
import { sameFields } from '../../game/view.js';
import { loadPart } from '../../page/load-part.js';
import { goalOf, tidyCategory } from '../../scores/category.js';
import { replayOf } from '../../scores/open-store.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../../scores/store.js';
import { SETTINGS } from '../../settings/table.js';
import { button } from '../shared/buttons.js';
import { showReplay } from '../shared/dialogs.js';
import { TetrisPanel } from '../shared/panel.js';
import { buttonStyles, panelStyles, themeStyles } from '../shared/theme-styles.js';
import type * as Extras from './extras.js';
import { renderRow } from './row.js';
import { styles } from './styles.js';

const loadExtras = (source: GameSource) => loadPart(source, () => import('./extras.js'));

/**
 * The best scores, with the running game among them as soon as it ranks. A row opens its game's replay.
 *
 * @tag tetris-scoreboard
 * @csspart label - The caption, which names the table.
 * @csspart row - One score.
 * @csspart live-row - The running game's row.
 * @csspart own-row - The last game's row, below the others, when it is not among them.
 * @csspart status - The line that says that the store is loading, offline or not saving.
 * @csspart button - The retry button.
 */
export class TetrisScoreboard extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, buttonStyles, styles];
  static override properties: PropertyDeclarations = { storage: {}, category: {}, period: {}, top: {} };

  /** Another store than the game's. The game's results then go there too. */
  declare storage: string | ScoreStore | undefined;
  /** Another table than the game's, such as `modern;goal=lines:40`. `arcade;seed=daily` is today's daily table. */
  declare category: string | undefined;
  /** `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`. By default the game's. */
  declare period: string | undefined;
  /** How many rows to show, 1–100. By default the game's `top`. */
  declare top: number | string | undefined;

  /** Null until the attributes have been read. */
  readonly #query$ = new BehaviorSubject<TableQuery | null>(null);
  readonly #table = this.watch((source) =>
    this.#query$.pipe(switchMap((query) => (query ? this.#watchTable(source, query) : EMPTY))),
  );
  readonly #placing = this.watch(({ scores }) =>
    this.#query$.pipe(switchMap((query) => (query && scores.placing?.(query)) ?? of(null))),
  );
  readonly #extras: { value?: typeof Extras } = this.watch((source) =>
    combineLatest([source.view$, this.#query$]).pipe(
      filter(([{ phase, settings }, query]) => {
        const { category = settings.category, period = settings.period } = query ?? {};
        return phase !== 'menu' || category !== 'arcade' || period !== 'all';
      }),
      take(1),
      switchMap(() => loadExtras(source)),
    ),
  );
  readonly #result = this.select(({ result }) => result);
  /** The last game's row stays through the menu, unless the next player may be another. */
  readonly #showsLastGame = this.select(
    ({ result, running, settings }) => !!result || (!running && settings.remember),
  );

  get #storage(): string | ScoreStore {
    return this.#query$.value?.storage ?? this.settings.storage;
  }

  #watchTable(source: GameSource, query: TableQuery): Observable<ScoreTable> {
    const { scores, scheduler } = source;
    const remote$ = new Subject<boolean | undefined>();
    const table$ = scores.table(query).pipe(tap(({ remote }) => remote$.next(remote)));
    const keptFresh$ = remote$.pipe(
      distinctUntilChanged(),
      switchMap((remote) =>
        remote
          ? loadExtras(source).pipe(
              switchMap(({ keepFresh }) => keepFresh(this, scheduler, () => scores.refresh(this.#storage))),
            )
          : EMPTY,
      ),
    );
    return merge(
      query.storage ? scores.alsoSavingTo(query.storage, query.period) : EMPTY,
      keptFresh$,
      table$,
    );
  }

  protected override willUpdate(): void {
    const query = {
      storage: this.read('storage', this.storage, SETTINGS.storage),
      top: this.read('top', this.top, SETTINGS.top),
      period: this.read('period', this.period, SETTINGS.period),
      category: tidyCategory(this.category ?? '') || undefined,
    };
    if (!this.#query$.value || !sameFields<TableQuery>(query, this.#query$.value)) this.#query$.next(query);
  }

  protected renderPanel(): unknown {
    const { words, settings } = this;
    const { category = settings.category, period = settings.period } = this.#query$.value!;
    const table = this.#table.value;
    const name = this.#extras.value?.tableName(category, period, words);
    const own = this.#showsLastGame.value && this.#extras.value?.ownRowOf(this.#placing.value, table);
    const rows = table.entries.map((entry, place) =>
      this.#renderRow(entry, place + 1, entry.live ? 'row live-row' : 'row'),
    );
    return html`
      <span class="label" part="label" id="label">
        ${words.text(goalOf(category).racesTo ? 'bestTimes' : 'bestScores')}
        ${name ? html`<span class="table-name">${name}</span>` : nothing}
      </span>
      <div class="rows" ?hidden=${!rows.length}>
        <ol aria-labelledby="label" tabindex=${rows.length > 3 ? 0 : nothing}>
          ${rows}
        </ol>
      </div>
      ${
        own
          ? html`<ol>
              ${this.#renderRow(own.entry, own.rank, 'row own-row')}
            </ol>`
          : nothing
      }
      <div role="status" part="status">${this.#renderStatus(table)}</div>
    `;
  }

  #renderRow(entry: ListedEntry, rank: number | undefined, part: string): unknown {
    const isWatchable =
      !entry.live && (entry.replay ?? (this.#table.value.remote && entry.id && entry.timeMs));
    const watch = isWatchable ? () => showReplay(this, replayOf(entry, this.#storage)) : undefined;
    const isCurrent = part !== 'row' || entry.id === this.#result.value?.entry.id;
    return renderRow({ entry, rank, part, isCurrent, watch }, this.words);
  }

  #renderStatus({ status, message, entries }: ScoreTable): unknown {
    const { words } = this;
    const known = ['loading', 'unsaved', 'offline', 'refused'].includes(status);
    if (!known && entries.length) return nothing;
    const retry = () => this.source.scores.refresh(this.#storage);
    return html`<p class="hint">
        ${words.text(known && status !== 'ready' ? status : 'noScores')} <bdi lang="en">${message}</bdi>
      </p>
      ${status === 'offline' ? button('retry', words.text('retry'), retry) : nothing}`;
  }
}
