import { ContextProvider } from '@lit/context';
import { css, html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import type { Strings } from '../../i18n/english.js';
import { gameContext } from '../../page/link/context.js';
import type { Replay } from '../../replay/format.js';
import { onOrOff } from '../../settings/readers.js';
import { LazyBody } from '../base/lazy-body.js';
import { ServiceElement } from '../base/service-element.js';
import { boxStyles } from '../styles/box.js';
import { themeStyles } from '../styles/theme.js';
import type { ReplayController } from './controller.js';

const styles = css`
  .box {
    --_width: 420px;
  }
`;

const converter = (text: string | null) => text !== null && onOrOff(text) !== false;

/**
 * Plays a replay through the ordinary panels, with pause, seek, speed, steps by piece, Download and "Play from here". With no replay, it offers to open a file. Other panels can show it too, by `for`.
 *
 * @tag tetris-replay
 * @fires tetris-error - `{ code, message }`, where the code is `replay`, `attribute` or `load`.
 * @csspart frame - The box around the viewer. The panels' own parts are passed on too.
 * @csspart status - The line that says why nothing is playing.
 * @csspart button - Every button.
 * @csspart previous-piece-button - Previous piece.
 * @csspart next-piece-button - Next piece.
 * @csspart play-from-here-button - Play from here.
 * @csspart back-button - The way back from there to the replay.
 * @csspart download-button - Download.
 * @csspart open-button - Open a replay, in a viewer that the page has given none.
 * @csspart field - The choice of speed.
 */
export class TetrisReplay extends ServiceElement {
  static override styles: CSSResultGroup = [themeStyles, boxStyles, styles];
  static override properties: PropertyDeclarations = {
    replay: { attribute: false },
    src: {},
    speed: {},
    paused: { converter },
    theme: {},
    patterns: { converter },
    strings: { attribute: false },
  };

  /** A replay, its JSON text, or a promise of one. It goes before `src`. */
  declare replay: Replay | string | Promise<Replay | undefined> | null | undefined;
  /** The URL of a replay, or of a score entry that has one. A file over 5 MB is refused. */
  declare src: string | undefined;
  /** How fast it plays, 0.1–16; by default 1. */
  declare speed: number | string | undefined;
  /** Holds the picture. It is set at the end. */
  declare paused: boolean | undefined;
  /** `auto`, `light`, `dark` or `page`. */
  declare theme: string | undefined;
  /** Gives each colour a pattern too. */
  declare patterns: boolean | undefined;
  /** Texts that replace the built-in ones. */
  declare strings: Partial<Strings> | undefined;

  readonly #lazy = new LazyBody<ReplayController>(this, async () => {
    const { ReplayController } = await import('./controller.js');
    return () => new ReplayController(this);
  });

  constructor() {
    super();
    new ContextProvider(this, { context: gameContext, initialValue: this.service });
  }

  /** Milliseconds from the start. */
  get position(): number {
    return this.state?.timeMs ?? 0;
  }

  /** The replay's length in milliseconds; 0 until it has loaded. */
  get duration(): number {
    return this.#lazy.body?.duration ?? 0;
  }

  /** Plays on, or from the start if it is at the end. */
  play(): void {
    if (this.state && this.position >= this.duration) this.seek(0);
    this.paused = false;
  }

  /** Holds the picture. */
  pause(): void {
    this.paused = true;
    this.#lazy.body?.steer();
  }

  /** Goes to that many milliseconds from the start. */
  seek(ms: number): void {
    this.#lazy.call((viewer) => viewer.seek(ms));
  }

  protected override render(): unknown {
    return html`<div class="box ${this.rootClasses}">${this.#lazy.body?.render(this.words)}</div>`;
  }
}
