import { html, nothing, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  ignoreElements,
  map,
  merge,
  shareReplay,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { TableQuery } from '../../game/scores.js';
import type { GameSource } from '../../game/source.js';
import { sameFields } from '../../game/view.js';
import { timeText } from '../../i18n/time-text.js';
import { goalOf, tidyCategory } from '../../scores/category.js';
import { replayOf } from '../../scores/open-store.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../../scores/store.js';
import { SETTINGS } from '../../settings/table.js';
import { button } from '../shared/buttons.js';
import { showReplay } from '../shared/dialogs.js';
import { figure } from '../shared/figure.js';
import { TetrisPanel } from '../shared/panel.js';
import { buttonStyles, panelStyles, themeStyles } from '../shared/theme-styles.js';
import { refreshTimes } from './keep-fresh.js';
import { styles } from './styles.js';

const NOTES = { unsaved: 'rowUnsaved', pending: 'rowPending', device: 'rowDevice' } as const;

/**
 * The best scores, with the running game among them as soon as it ranks. A row opens its game's replay.
 *
 * @tag tetris-scoreboard
 * @csspart label - The caption.
 * @csspart row - One score.
 * @csspart live-row - The running game's row.
 * @csspart status - The line that says that the store is loading, offline or not saving.
 * @csspart button - The retry button.
 */
export class TetrisScoreboard extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, buttonStyles, styles];

  /** Another store than the game's. The game's results then go there too. */
  @property() storage: string | ScoreStore | undefined;
  /** Another table than the game's, such as `modern;goal=lines:40`. */
  @property() category: string | undefined;
  /** How many rows to show, 1–100. By default the game's `top`. */
  @property() top: number | string | undefined;

  /** Null until the attributes have been read. */
  readonly #query$ = new BehaviorSubject<TableQuery | null>(null);
  readonly #table = this.watch((source) =>
    this.#query$.pipe(switchMap((query) => (query ? this.#watchTable(source, query) : EMPTY))),
  );
  readonly #result = this.select(({ result }) => result);

  get #storage(): string | ScoreStore {
    return this.#query$.value?.storage ?? this.settings.storage;
  }

  #watchTable({ scores, scheduler }: GameSource, query: TableQuery): Observable<ScoreTable> {
    const table$ = scores.table(query).pipe(shareReplay({ bufferSize: 1, refCount: true }));
    const keptFresh$ = table$.pipe(
      map(({ remote }) => remote),
      distinctUntilChanged(),
      switchMap((remote) => (remote ? refreshTimes(this, scheduler) : EMPTY)),
      tap(() => scores.refresh(this.#storage)),
      ignoreElements(),
    );
    return merge(query.storage ? scores.alsoSavingTo(query.storage) : EMPTY, table$, keptFresh$);
  }

  protected override willUpdate(): void {
    const query = {
      storage: this.read('storage', this.storage, SETTINGS.storage),
      top: this.read('top', this.top, SETTINGS.top),
      category: tidyCategory(this.category ?? '') || undefined,
    };
    if (!this.#query$.value || !sameFields<TableQuery>(query, this.#query$.value)) this.#query$.next(query);
  }

  protected renderPanel(): unknown {
    const { words } = this;
    const table = this.#table.value;
    const race = !!goalOf(this.#query$.value?.category ?? this.settings.category).racesTo;
    const rows = table.entries.map((entry, place) => this.#renderRow(table, entry, place + 1, race));
    return html`
      <span class="label" part="label" id="label">${words.text(race ? 'bestTimes' : 'bestScores')}</span>
      <ol aria-labelledby="label" ?hidden=${!rows.length} tabindex=${rows.length > 3 ? 0 : nothing}>
        ${rows}
      </ol>
      <div role="status" part="status">${this.#renderStatus(table)}</div>
    `;
  }

  #renderRow(table: ScoreTable, entry: ListedEntry, rank: number, race: boolean): unknown {
    const { words } = this;
    const name = String(entry.name) || words.text('noName');
    const note = entry.live ? 'rowLive' : entry.held && NOTES[entry.held];
    const cells = html`<span class="rank">${words.number(rank)}</span>
      <bdi class="name">${name}</bdi>
      <b>${figure(race ? timeText(entry.timeMs, true) : words.number(entry.score))}</b>
      ${note && html`<span class=${entry.live ? 'spoken' : 'note'}>${words.text(note)}</span>`}`;
    const part = entry.live ? 'row live-row' : 'row';
    const watchable = !entry.live && (entry.replay ?? (table.remote && entry.id && entry.timeMs));
    const watch = () => showReplay(this, replayOf(entry, this.#storage));
    const current = entry.live || entry.id === this.#result.value?.entry.id;
    return html`<li class=${classMap({ live: !!entry.live })} aria-current=${current ? 'true' : nothing}>
      ${
        watchable
          ? html`<button class="row" part=${part} title=${words.text('watchGame', { name })} @click=${watch}>
              ${cells}
            </button>`
          : html`<div class="row" part=${part}>${cells}</div>`
      }
    </li>`;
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
