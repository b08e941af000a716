import { nothing, type ReactiveController } from 'lit';
import type { Subscription } from 'rxjs';
import { sourceOf } from '../../game/game-service.js';
import { Puzzle } from '../../game/puzzle/puzzle.js';
import type { PuzzleSetup } from '../../game/puzzle/setup.js';
import type { Translator } from '../../i18n/translator.js';
import { reportProblem } from '../../page/dom-events.js';
import type { GameHost } from '../../page/game-host.js';
import { openHost } from '../../page/hosting.js';
import { focusBoard } from '../../page/input/focus.js';
import { afterNextFrame } from '../../page/media.js';
import { atChanges } from '../../platform/same-fields.js';
import type { SettingsInput } from '../../settings/settings.js';
import { PositionLoader } from '../base/position-loader.js';
import { problemReporter } from '../base/problem-reporter.js';
import { addStyles } from '../base/style-root.js';
import { Announcer } from '../ui/announcer.js';
import { keyboardLayout$ } from '../ui/key-names.js';
import type { TetrisPuzzle } from './puzzle.js';
import { setupReader } from './setup-reader.js';
import type { Sheet } from './sheet.js';
import { styles } from './styles.js';
import { renderPuzzle } from './templates.js';
import { newsOf } from './texts.js';

/** The body of `<tetris-puzzle>`. It keeps a puzzle in step with the tag's properties. */
export class PuzzleController implements ReactiveController {
  readonly #host: TetrisPuzzle;
  readonly #words: () => Translator;
  readonly #game: GameHost;
  readonly #puzzle: Puzzle;
  readonly #position: PositionLoader;
  readonly #readSetup: ReturnType<typeof setupReader>;
  readonly #announcer: Announcer;
  readonly #waiting: (() => void)[] = [];
  readonly #configure = atChanges((settings: SettingsInput) => this.#host.service.configure(settings));
  readonly #report: ReturnType<typeof problemReporter>;
  #setup?: PuzzleSetup | Error;
  #flaw?: string;
  #announced = '';
  #whileConnected?: Subscription;

  constructor(host: TetrisPuzzle, words: () => Translator) {
    const { service } = host;
    const source = sourceOf(service);
    this.#host = host;
    this.#words = words;
    // There is no dialog in which to switch narration on, and without a screen reader it is silent.
    service.configure({ storage: 'memory', narration: true });
    this.#game = openHost(service, { owner: host });
    this.#puzzle = new Puzzle(source);
    source.run(this.#puzzle);
    source.view$.subscribe(() => host.requestUpdate());
    this.#report = problemReporter(host);
    this.#readSetup = setupReader(host);
    this.#position = new PositionLoader(host, () => this.#catchUp());
    this.#announcer = new Announcer(host);
    host.addController(this);
  }

  /** Runs `work` on the puzzle that the properties now give, once that has loaded. */
  whenLoaded(work: () => void): void {
    this.#waiting.push(work);
    this.#catchUp();
  }

  /** Sends a request, and moves the focus to the board. */
  play(type: 'start' | 'resume' | 'restart' | 'undo'): void {
    this.#game.source.send({ type });
    void focusBoard(this.#game);
  }

  undo(): void {
    this.#game.source.send({ type: 'undo' });
  }

  hostConnected(): void {
    if (this.#host.shadowRoot) addStyles(this.#host.shadowRoot, ...styles);
    this.#whileConnected = keyboardLayout$.subscribe(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#whileConnected?.unsubscribe();
  }

  hostUpdate(): void {
    this.#catchUp();
    const sheet = this.#sheet;
    const news = sheet ? newsOf(sheet) : '';
    if (news === this.#announced) return;
    this.#announced = news;
    if (news) this.#announcer.say(news);
    else this.#announcer.clear();
  }

  render(): unknown {
    const content = this.#setup instanceof Error ? this.#setup : this.#sheet;
    if (!content) return nothing;
    return renderPuzzle(content, this.#game.source.view, this.#words(), [this.#flaw, this.#position.remark]);
  }

  get #sheet(): Sheet | undefined {
    const setup = this.#setup;
    const { state, phase, settings, preferences, canUndo } = this.#game.source.view;
    if (!setup || setup instanceof Error || !state) return;
    const page = this.#puzzle.solutionStep;
    const showSolution = (step: number) => this.#puzzle.showSolution(step);
    return {
      ...{ setup, state, phase, settings, preferences, canUndo, showSolution },
      service: this.#host.service,
      words: this.#words(),
      steps: page ? { page, count: setup.solution.length, go: showSolution } : undefined,
      liveRegion: this.#announcer.render(),
      play: (type) => this.play(type),
      askHeights: () => this.#game.heightsAsked$.next(),
    };
  }

  #catchUp(): void {
    this.#readProperties();
    while (this.#waiting.length && !this.#position.isLoading) this.#waiting.shift()?.();
  }

  #readProperties(): void {
    const { theme, patterns, strings, keys } = this.#host;
    this.#configure({ theme, patterns, strings, keys });
    const { bindings } = this.#game.source.view.settings;
    this.#report(
      !bindings.hardDrop?.length &&
        'keys leaves hardDrop no key, and nothing else locks a piece in a puzzle.',
    );
    this.#position.check();
    const { value: position, isLoading } = this.#position;
    if (!position || isLoading) return;
    const setup = position instanceof Error ? position : this.#readSetup(position);
    if (setup === this.#setup) return;
    this.#setup = setup;
    this.#checkSoon(setup);
    this.#puzzle.load(setup instanceof Error ? undefined : setup);
    this.#host.requestUpdate();
  }

  /** The search is for the author, so the reader sees the puzzle first. */
  #checkSoon(setup: PuzzleSetup | Error): void {
    this.#flaw = undefined;
    afterNextFrame().subscribe(() => {
      if (setup !== this.#setup || setup instanceof Error) return;
      this.#flaw = setup.findFlaw();
      if (!this.#flaw) return;
      reportProblem(this.#host, 'diagram', this.#flaw);
      this.#host.requestUpdate();
    });
  }
}
