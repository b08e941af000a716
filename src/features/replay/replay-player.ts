import type { TetrisReplay } from '../../elements/tetris-replay/replay.js';
import { buttonStyles } from '../../elements/shared/theme-styles.js';
import { badValue, isGiven, range } from '../../game/setting-readers.js';
import { Ticker } from '../../game/ticker.js';
import type { Translator } from '../../i18n/translator.js';
import { messageOf } from '../../scores/watch-table.js';
import { Cursor } from './cursor.js';
import { loadReplay } from './load-replay.js';
import { styles } from './styles.js';
import { renderNotice, renderViewer } from './view.js';

const SPEED = range(0.1, 16, 1, false);
/** Between pictures: no less than a frame, and no more than the clock and the slider can wait. */
const LEAST_MS = 16;
const MOST_MS = 250;

/** All of `<tetris-replay>` that a page loads only if it has one. */
export class ReplayPlayer {
  readonly #viewer: TetrisReplay;
  readonly #ticker: Ticker;
  #cursor?: Cursor;
  #source?: unknown[];
  #loading = false;
  #failure?: string;
  #givenSpeed: unknown;
  #speed = 1;
  #playedUntil?: number;
  /** A seek that came before the replay did. */
  #wantedMs = 0;

  constructor(viewer: TetrisReplay) {
    this.#viewer = viewer;
    this.#ticker = new Ticker(viewer.service.scheduler, () => this.update());
    const root = viewer.shadowRoot!;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, buttonStyles.styleSheet!, styles.styleSheet!];
  }

  get duration(): number {
    return this.#cursor?.timeline.timeMs ?? 0;
  }

  seek(ms: number): void {
    if (this.#cursor) this.#cursor.jumpTo(ms);
    else this.#wantedMs = ms;
    this.#playedUntil = undefined;
    this.update();
  }

  /** Brings the playback up to the present, and into line with the viewer's properties. */
  update(): void {
    const viewer = this.#viewer;
    const now = this.#ticker.now();
    const source = [viewer.replay, viewer.src];
    if (source.some((value, index) => value !== this.#source?.[index])) void this.#load(source);
    const cursor = this.#cursor;
    if (cursor && this.#playedUntil !== undefined) {
      // A hidden tab or a sleeping laptop skips nothing.
      cursor.playFor(Math.round(Math.min(now - this.#playedUntil, 1000) * this.#speed));
    }
    this.#readSpeed();
    if (cursor?.atEnd && this.#playedUntil !== undefined) viewer.paused = true;
    const playing = cursor && !viewer.paused && viewer.isConnected;
    this.#playedUntil = playing ? now : undefined;
    const wait = playing ? Math.min(MOST_MS, Math.max(LEAST_MS, cursor.msToChange / this.#speed)) : Infinity;
    this.#ticker.armFor(now + Math.ceil(wait));
    viewer.service.spectate(cursor?.state ?? null);
  }

  render(words: Translator): unknown {
    if (this.#cursor) return renderViewer(this.#viewer, this.#speed, words);
    return renderNotice(
      this.#loading ? 'loading' : this.#failure ? 'badReplay' : 'noReplay',
      words,
      this.#failure,
    );
  }

  #readSpeed(): void {
    const { speed, service } = this.#viewer;
    if (Object.is(speed, this.#givenSpeed)) return;
    const read = isGiven(speed) ? SPEED.read(speed) : 1;
    if (read === undefined) service.reportError('attribute', badValue('speed', speed, SPEED.allowed));
    this.#givenSpeed = speed;
    this.#speed = read ?? 1;
  }

  async #load(source: unknown[]): Promise<void> {
    const viewer = this.#viewer;
    // A replay that stopped only because it ended does not hold the next one back.
    if (this.#cursor?.atEnd) viewer.paused = false;
    this.#source = source;
    this.#cursor = this.#failure = this.#playedUntil = undefined;
    this.#loading = true;
    try {
      const timeline = await loadReplay(viewer.replay, viewer.src?.trim());
      if (source !== this.#source) return;
      this.#cursor = timeline && new Cursor(timeline);
      if (timeline) viewer.service.configure(timeline.options);
      this.#cursor?.jumpTo(this.#wantedMs);
    } catch (error) {
      if (source !== this.#source) return;
      viewer.service.reportError('replay', (this.#failure = messageOf(error)));
    }
    this.#wantedMs = 0;
    this.#loading = false;
    this.update();
    viewer.requestUpdate();
  }
}
