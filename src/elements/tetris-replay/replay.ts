import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { GameState, Replay } from '../../engine/index.js';
import type { ReplayPlayer } from '../../features/replay/replay-player.js';
import { GameService } from '../../game/game-service.js';
import { READERS } from '../../game/setting-readers.js';
import { select } from '../../game/streams.js';
import type { Strings } from '../../i18n/strings.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import { whenLoaded } from '../../page/when-loaded.js';
import { provideGame } from '../shared/context.js';
import type { GameChoice } from '../shared/game-controller.js';
import { TetrisElement } from '../shared/tetris-element.js';
import { boxStyles, themeStyles } from '../shared/theme-styles.js';
import { styles } from './styles.js';

const onOrOff = {
  converter: (text: string | null) => text !== null && READERS.patterns.read(text) !== false,
};

/**
 * Plays a replay through the ordinary panels, with pause, seek and speed. Other panels can show it too, by `for`.
 *
 * @tag tetris-replay
 * @fires tetris-error - `{ code, message }`, where the code is `replay`, `attribute` or `load`.
 * @csspart frame - The box around the viewer. The panels' own parts are passed on too.
 * @csspart status - The line that says why nothing is playing.
 * @csspart button - Play and Pause.
 * @csspart field - The choice of speed.
 */
export class TetrisReplay extends TetrisElement {
  static override styles: CSSResultGroup = [themeStyles, boxStyles, styles];
  static override properties: PropertyDeclarations = {
    replay: { attribute: false },
    src: {},
    speed: {},
    paused: onOrOff,
    theme: {},
    patterns: onOrOff,
    strings: { attribute: false },
  };

  /** A replay, its JSON text, or a promise of one. It goes before `src`. */
  declare replay: Replay | string | Promise<Replay | undefined> | null | undefined;
  /** The URL of a replay, or of a score entry that has one. */
  declare src: string | undefined;
  /** How fast it plays, 0.1–16; by default 1. */
  declare speed: number | string | undefined;
  /** Holds the picture. It is set at the end. */
  declare paused: boolean | undefined;
  /** `auto`, `light` or `dark`. */
  declare theme: string | undefined;
  /** Gives each colour a pattern too. */
  declare patterns: boolean | undefined;
  /** Texts that replace the built-in ones. */
  declare strings: Partial<Strings> | undefined;

  readonly #service = new GameService();
  #player?: ReplayPlayer;
  #wantedMs = 0;

  constructor() {
    super();
    const service = this.#service;
    service.spectate(null);
    provideGame(this, service);
    service.events$.subscribe((event) => dispatchGameEvent(this, event));
    this.game.watch(() =>
      select(service.state$, () => this.position < this.duration && Math.floor(this.position / 1000)),
    );
    this.game.follow(() => {
      const playing = whenLoaded(
        service,
        import('../../features/replay/replay-player.js'),
        ({ ReplayPlayer }) => {
          if (!this.#player) (this.#player = new ReplayPlayer(this)).seek(this.#wantedMs);
          this.#player.update();
          this.requestUpdate();
        },
      );
      // The player sees that the viewer has gone, and stops its timer.
      playing.add(() => this.#player?.update());
      return playing;
    });
  }

  /** The service that the panels show. It starts no game of its own. */
  get service(): GameService {
    return this.#service;
  }

  /** The engine's state at the current position; null until a replay has loaded. */
  get state(): GameState | null {
    return this.#service.state;
  }

  /** Milliseconds from the start. */
  get position(): number {
    return this.state?.timeMs ?? 0;
  }

  /** The replay's length in milliseconds; 0 until it has loaded. */
  get duration(): number {
    return this.#player?.duration ?? 0;
  }

  /** Plays on, or from the start if it is at the end. */
  play(): void {
    if (this.state && this.position >= this.duration) this.seek(0);
    this.paused = false;
  }

  /** Holds the picture. */
  pause(): void {
    this.paused = true;
    this.#player?.update();
  }

  /** Goes to that many milliseconds from the start. */
  seek(ms: number): void {
    this.#wantedMs = ms;
    this.#player?.seek(ms);
  }

  protected chooseGame(): GameChoice {
    return { service: this.#service };
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { theme, patterns, strings } = this;
    if (['theme', 'patterns', 'strings'].some((name) => changes.has(name)))
      this.#service.configure({ theme, patterns, strings });
    if (changes.size) this.#player?.update();
  }

  protected override render(): unknown {
    const { words } = this;
    return html`<div class="${this.rootClass} box" dir=${words.rightToLeft ? 'rtl' : nothing}>
      <div class="content frame" part="frame">${this.#player?.render(words)}</div>
    </div>`;
  }
}
