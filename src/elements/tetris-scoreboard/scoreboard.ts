import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { Observable } from 'rxjs';
import type { GameService, TableQuery } from '../../game/game-service.js';
import { READERS } from '../../game/setting-readers.js';
import { during, shareLatest } from '../../game/streams.js';
import { timeText } from '../../i18n/time-text.js';
import { linesGoalOf } from '../../scores/category.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../../scores/store.js';
import { button } from '../shared/buttons.js';
import { showReplay } from '../shared/dialogs.js';
import { figure } from '../shared/figure.js';
import { TetrisPanel } from '../shared/panel.js';
import { buttonStyles, panelStyles, themeStyles } from '../shared/theme-styles.js';
import { keepFresh } from './keep-fresh.js';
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
  static override properties: PropertyDeclarations = { storage: {}, category: {}, top: {} };

  /** Another store than the game's. The game's results then go there too. */
  declare storage: string | ScoreStore | undefined;
  /** Another table than the game's, such as `modern;goal=lines:40`. */
  declare category: string | undefined;
  /** How many rows to show, 1–100. By default the game's `top`. */
  declare top: number | string | undefined;

  readonly #table = this.game.watch((service) => this.#watchTable(service));
  readonly #result = this.game.watch((service) => service.result$);

  get #query(): TableQuery {
    return {
      storage: this.read('storage', this.storage, READERS.storage),
      top: this.read('top', this.top, READERS.top),
      // A seed is the only part in which letter case matters.
      category:
        this.category
          ?.trim()
          .replace(
            /(seed=[^;]*)|[^;]+/g,
            (part, seed?: string) => seed ?? part.toLowerCase().replace(/\s/g, ''),
          ) || undefined,
    };
  }

  /** A remote table is also kept fresh for as long as it is watched. */
  #watchTable(service: GameService): Observable<ScoreTable> {
    const query = this.#query;
    const table$ = shareLatest(Object.values(query).some(Boolean) ? service.table(query) : service.scores$);
    return new Observable((subscriber) => {
      table$.subscribe(subscriber);
      return during(
        table$,
        ({ remote }) => !!remote,
        () => keepFresh(this, service, query.storage),
      );
    });
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (['storage', 'category', 'top'].some((name) => changes.has(name))) this.#table.restart();
  }

  protected renderPanel(service: GameService): unknown {
    const { words } = this;
    const table = this.#table.value!;
    const race = linesGoalOf(this.#query.category ?? this.settings.category) < Infinity;
    const rows = table.entries.map((entry, place) => this.#renderRow(service, table, entry, place + 1, race));
    return html`
      <span class="label" part="label" id="label">${words.text(race ? 'bestTimes' : 'bestScores')}</span>
      <ol aria-labelledby="label" ?hidden=${!rows.length} tabindex=${rows.length > 3 ? 0 : nothing}>
        ${rows}
      </ol>
      <div role="status" part="status">${this.#renderStatus(service, table)}</div>
    `;
  }

  #renderRow(
    service: GameService,
    table: ScoreTable,
    entry: ListedEntry,
    rank: number,
    race: boolean,
  ): unknown {
    const { words } = this;
    const name = String(entry.name) || words.text('noName');
    const note = entry.live ? 'rowLive' : entry.held && NOTES[entry.held];
    const cells = html`<span class="rank">${words.number(rank)}</span>
      <bdi class="name">${name}</bdi>
      <b>${figure(race ? timeText(entry.timeMs, true) : words.number(entry.score))}</b>
      ${note && html`<span class=${entry.live ? 'spoken' : 'note'}>${words.text(note)}</span>`}`;
    const part = entry.live ? 'row live-row' : 'row';
    const watchable = !entry.live && (entry.replay ?? (table.remote && entry.id && entry.timeMs));
    const watch = () => showReplay(this, service, service.replayOf(entry, this.#query.storage));
    const current = entry.live || entry.id === this.#result.value?.entry.id;
    return html`<li class=${entry.live ? 'live' : ''} aria-current=${current ? 'true' : nothing}>
      ${
        watchable
          ? html`<button class="row" part=${part} title=${words.text('watchGame', { name })} @click=${watch}>
              ${cells}
            </button>`
          : html`<div class="row" part=${part}>${cells}</div>`
      }
    </li>`;
  }

  #renderStatus(service: GameService, { status, message, entries }: ScoreTable): unknown {
    const { words } = this;
    const known = ['loading', 'unsaved', 'offline', 'refused'].includes(status);
    if (!known && entries.length) return nothing;
    const retry = () => service.refreshScores(this.#query.storage);
    return html`<p class="hint">
        ${words.text(known && status !== 'ready' ? status : 'noScores')} <bdi lang="en">${message}</bdi>
      </p>
      ${status === 'offline' ? button(words.text('retry'), retry) : nothing}`;
  }
}
