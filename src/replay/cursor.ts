import { advance, nextDeadline } from '../engine/game.js';
import { applyInput } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import type { Timeline } from './format.js';
import { PieceEntries, type Moment } from './piece-entries.js';
import { playTimeline } from './play.js';

export type Way = 'previous' | 'next';

/** A place in a replay: forward it plays on, and back it plays again from the start. */
export class Cursor {
  readonly timeline: Timeline;
  /** The game as the replay ends. */
  readonly last: GameState;
  state!: GameState;
  #nextInput = 0;
  #entries?: PieceEntries;

  /** Throws a `ReplayError` if the replay does not play to its end. */
  constructor(timeline: Timeline) {
    this.last = playTimeline(timeline);
    this.timeline = timeline;
    this.jumpTo(0);
  }

  get atEnd(): boolean {
    return this.state.timeMs >= this.timeline.timeMs && this.#nextInput >= this.timeline.times.length;
  }

  /** The timeline up to here, for a game to go on from. Where the game is over, up to its last piece's entry. */
  get played(): Timeline {
    const { options, times, actions } = this.timeline;
    const { state, nextInput } = this.state.over ? this.#neighbour('previous') : this.#moment;
    return {
      options,
      times: times.slice(0, nextInput),
      actions: actions.slice(0, nextInput),
      timeMs: state.timeMs,
    };
  }

  get #moment(): Moment {
    return { state: this.state, nextInput: this.#nextInput };
  }

  /** Milliseconds until the picture next changes. */
  get msToChange(): number {
    const { times, timeMs } = this.timeline;
    return Math.min(
      (times[this.#nextInput] ?? timeMs) - this.state.timeMs,
      nextDeadline(this.state) ?? Infinity,
    );
  }

  jumpTo(ms: number): void {
    const { times, timeMs: end } = this.timeline;
    const timeMs = Math.max(0, Math.min(end, Math.round(ms) || 0));
    this.#nextInput = times.findLastIndex((time) => time <= timeMs) + 1;
    this.state = playTimeline({ ...this.timeline, times: times.slice(0, this.#nextInput), timeMs });
  }

  /** Goes to where a piece enters, or else to the start or the end. */
  step(way: Way): void {
    ({ state: this.state, nextInput: this.#nextInput } = this.#neighbour(way));
  }

  #neighbour(way: Way): Moment {
    const entries = (this.#entries ??= new PieceEntries(this.timeline));
    if (way === 'previous') return entries.before(this.#moment);
    return entries.after(this.#moment) ?? { state: this.last, nextInput: this.timeline.times.length };
  }

  playFor(ms: number): void {
    // A step can stop between two inputs of one millisecond.
    if (!ms) return;
    const { times, actions, timeMs: end } = this.timeline;
    const timeMs = Math.min(end, this.state.timeMs + ms);
    for (; (times[this.#nextInput] ?? Infinity) <= timeMs; this.#nextInput++) {
      this.state = applyInput(
        advance(this.state, times[this.#nextInput]! - this.state.timeMs),
        actions[this.#nextInput]!,
      );
    }
    this.state = advance(this.state, timeMs - this.state.timeMs);
  }
}
