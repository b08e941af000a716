import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import {
  BehaviorSubject,
  combineLatest,
  connect,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  switchMap,
  type Observable,
} from 'rxjs';
import type { RankedRow } from '../../game/results/standing.js';
import type { TableQuery } from '../../game/results/tables.js';
import type { GameSource } from '../../game/source.js';
import { sameFields } from '../../platform/same-fields.js';
import { goalOf, tidyCategory } from '../../scores/model/category.js';
import type { ScoreStore } from '../../scores/stores/store.js';
import { trackStore } from '../../scores/stores/tracked-store.js';
import { SETTINGS } from '../../settings/table.js';
import { attribute } from '../base/attribute.js';
import { TetrisPanel } from '../base/panel.js';
import { panelStyles } from '../styles/box.js';
import { buttonStyles } from '../styles/buttons.js';
import { themeStyles } from '../styles/theme.js';
import { showReplay } from '../ui/dialogs.js';
import { tableName } from '../ui/table-texts.js';
import { keepFresh, REFRESH } from './keep-fresh.js';
import { scoreboardModel, type ScoreboardModel } from './model.js';
import { renderRow } from './row.js';
import { renderOutage, renderStatus } from './status.js';
import { styles } from './styles.js';

/**
 * The best scores, with the running game among them as soon as it ranks. A row opens its game's replay.
 *
 * @tag tetris-scoreboard
 * @csspart label - The caption, which names the table.
 * @csspart row - One score.
 * @csspart live-row - The running game's row.
 * @csspart new-row - A row that has arrived in the last ten seconds.
 * @csspart own-row - The player's own row, below the others, when it is not among them.
 * @csspart status - The line that says that the store is loading, offline or not saving.
 * @csspart button - The retry button.
 */
export class TetrisScoreboard extends TetrisPanel<ScoreboardModel> {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, buttonStyles, styles];
  static override properties: PropertyDeclarations = {
    storage: {},
    category: {},
    period: {},
    top: {},
    refresh: {},
  };

  /** Another store than the game's. The game's results then go there too. */
  declare storage: string | ScoreStore | undefined;
  /** Another table than the game's, such as `modern;goal=lines:40`. `arcade;seed=daily` is today's daily table. */
  declare category: string | undefined;
  /** `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`. By default the game's. */
  declare period: string | undefined;
  /** How many rows to show, 1–100. By default the game's `top`. */
  declare top: number | string | undefined;
  /** Seconds between reads of a shared table, from 2. By default 30. With it, an outage shows as a short line beside the caption. */
  declare refresh: number | string | undefined;

  readonly #storage = attribute(this, 'storage', SETTINGS.storage);
  readonly #top = attribute(this, 'top', SETTINGS.top);
  readonly #period = attribute(this, 'period', SETTINGS.period);
  readonly #refresh = attribute(this, 'refresh', REFRESH);
  readonly #seconds$ = new BehaviorSubject<number | undefined>(undefined);
  /** Null until the attributes have been read. */
  readonly #query$ = new BehaviorSubject<TableQuery | null>(null);
  /** The current row and its place, when the list was last scrolled to it. */
  #scrolledTo?: string;

  protected model(source: GameSource): Observable<ScoreboardModel> {
    const keptFresh = (model$: Observable<ScoreboardModel>) =>
      combineLatest([model$, this.#seconds$]).pipe(
        map(([{ table, choice }, seconds]) => ({ storage: table.remote && choice.storage, seconds })),
        distinctUntilChanged(sameFields),
        switchMap(({ storage, seconds }) =>
          storage ? keepFresh(this, source.scheduler, () => trackStore(storage).poll(), seconds) : EMPTY,
        ),
      );
    return this.#query$.pipe(
      filter(Boolean),
      distinctUntilChanged(sameFields),
      switchMap((query) => scoreboardModel(source, query)),
      connect((model$) => merge(model$, keptFresh(model$))),
    );
  }

  protected override willUpdate(): void {
    const category = tidyCategory(this.category ?? '') || undefined;
    const query = { storage: this.#storage(), top: this.#top(), period: this.#period(), category };
    this.#query$.next(query);
    const seconds = this.#refresh();
    if (seconds !== this.#seconds$.value) this.#seconds$.next(seconds);
  }

  protected renderPanel(model: ScoreboardModel, source: GameSource): unknown {
    const { words } = this;
    const { table, own, choice } = model;
    const category = this.#query$.value?.category ?? choice.category;
    const name = tableName(category, choice.period, words);
    const rows = table.entries.map((entry, place) =>
      this.#renderRow({ entry, rank: place + 1 }, entry.live ? 'row live-row' : 'row', model),
    );
    // A table that was told to keep itself fresh has nobody to press Retry.
    const isBrief = !!this.#seconds$.value && table.status === 'offline' && rows.length > 0;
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
              ${this.#renderRow(own, 'row own-row', model)}
            </ol>`
          : nothing
      }
      <div role="status" part="status" class=${isBrief ? 'brief' : nothing}>
        ${isBrief ? renderOutage(table, words) : renderStatus(table, words, () => source.ledger.refresh(choice.storage))}
      </div>
    `;
  }

  /** Scrolls its own list, and never the page, to a current row that is out of view. */
  protected override updated(): void {
    const { table, resultId } = this.linked?.model ?? {};
    const place = table?.entries.findIndex(({ id, live }) => live || id === resultId) ?? -1;
    const current = `${place} ${table?.entries[place]?.id}`;
    if (current === this.#scrolledTo) return;
    this.#scrolledTo = current;
    const list = this.renderRoot.querySelector('.rows ol');
    const row = list?.children[place];
    if (!list || !row) return;
    const [box, { top, bottom }] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
    list.scrollTop += Math.max(0, bottom - box.bottom) + Math.min(0, top - box.top);
  }

  #renderRow(
    { entry, rank }: RankedRow,
    part: string,
    { table, choice, resultId, arrived }: ScoreboardModel,
  ): unknown {
    const isFetchable = table.remote && !table.withholdsReplays && entry.id && entry.timeMs;
    const isWatchable = !entry.live && (entry.replay ?? isFetchable);
    const watch = isWatchable ? () => showReplay(this, entry, choice.storage) : undefined;
    const isCurrent = part !== 'row' || entry.id === resultId;
    const isNew = arrived.includes(entry);
    return renderRow(
      { entry, rank, part: isNew ? `${part} new-row` : part, isCurrent, isNew, watch },
      this.words,
    );
  }
}
