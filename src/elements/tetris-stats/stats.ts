import { html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  switchMap,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { ParsedGoal } from '../../engine/goal.js';
import type { GameSource } from '../../game/source.js';
import { selectRecord, statsIn } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { judgeFinesse } from '../../page/judge-finesse.js';
import { keywords } from '../../settings/readers.js';
import { attribute } from '../base/attribute.js';
import { TetrisPanel } from '../base/panel.js';
import { panelStyles } from '../styles/box.js';
import { themeStyles } from '../styles/theme.js';
import { figure } from '../ui/figure.js';
import { styles } from './styles.js';

const STATS = ['score', 'lines', 'tetrises', 'level', 'pieces', 'pps', 'kpp', 'finesse'] as const;
type Stat = (typeof STATS)[number];

const USUAL: Stat[] = ['score', 'lines', 'level', 'tetrises'];
const UNDER_A_GOAL: Stat[] = ['score', 'lines', 'level', 'pieces', 'pps'];

interface StatsModel extends Record<Stat | 'dug', number> {
  readonly goal: ParsedGoal;
  /** Presses are known only where they are made. */
  readonly steerable: boolean;
}

function renderFigure(stat: Stat, model: StatsModel, words: Translator): unknown {
  const { goal } = model;
  if ((stat === 'kpp' || stat === 'finesse') && !model.steerable) return figure('–');
  if (stat === 'pps' || stat === 'kpp') return figure(words.number(model[stat], 2));
  const value = words.number(model[stat]);
  if (stat !== goal.racesTo) return figure(value);
  const target = words.number(goal.target);
  // A score and its target are too long for one line.
  if (stat === 'score') return html`${figure(value)}<small class="hint">/${target}</small>`;
  return figure(`${value}/${target}`, `${target}/${target}`);
}

function renderStat(stat: Stat, model: StatsModel, words: Translator): unknown {
  const { goal, dug } = model;
  const digging = stat === 'lines' && goal.garbageRows;
  const label = digging
    ? 'rowsLeft'
    : stat === 'pps'
      ? 'piecesPerSecond'
      : stat === 'kpp'
        ? 'keysPerPiece'
        : stat;
  const value = digging ? figure(words.number(goal.target - dug)) : renderFigure(stat, model, words);
  return html`<div class="${stat} ${stat === goal.racesTo ? 'race' : digging ? 'dig' : ''}" part="stat">
    <dt class="label" part="label">${words.text(label)}</dt>
    <dd class="value" part="value">${value}</dd>
  </div>`;
}

/**
 * The game's figures.
 *
 * @tag tetris-stats
 * @csspart stat - One figure with its caption.
 * @csspart label - A caption.
 * @csspart value - A figure.
 */
export class TetrisStats extends TetrisPanel<StatsModel> {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, styles];
  static override properties: PropertyDeclarations = { show: {} };

  /**
   * Some of `score`, `lines`, `tetrises`, `level`, `pieces`, `pps` (pieces a second), `kpp` (presses a piece) and
   * `finesse` (extra presses), in any order. By default the first four; under a goal, `pieces` and `pps` take the place of `tetrises`. In a dig, `lines` is the rows left.
   */
  declare show: string | undefined;
  readonly #show = attribute(this, 'show', keywords(STATS));

  readonly #showsFinesse$ = new BehaviorSubject(false);

  constructor() {
    super();
    this.follow((source) =>
      this.#showsFinesse$.pipe(
        distinctUntilChanged(),
        switchMap((shows) => (shows ? judgeFinesse(source) : EMPTY)),
      ),
    );
  }

  protected override willUpdate(): void {
    this.#showsFinesse$.next(!!this.#show()?.includes('finesse'));
  }

  protected model({ view$, tally }: GameSource): Observable<StatsModel> {
    return view$.pipe(
      selectRecord((view) => ({
        ...statsIn(view),
        ...tally.figuresAt(view.state),
        steerable: view.steerable,
        dug: view.state?.dug ?? 0,
        goal: view.goal,
        phase: view.phase,
      })),
      // Pieces a second change with the other figures, and at the end, and not at every tick.
      withLatestFrom(view$, (model, { state }) => ({
        ...model,
        pps: state?.timeMs ? (state.pieces * 1000) / state.timeMs : 0,
      })),
    );
  }

  protected renderPanel(model: StatsModel): unknown {
    const usual = model.goal.kind === 'endless' ? USUAL : UNDER_A_GOAL;
    const shown = this.#show() ?? usual;
    return html`<dl>${shown.map((stat) => renderStat(stat, model, this.words))}</dl>`;
  }
}
