import { BehaviorSubject, type Observable, type SchedulerLike } from 'rxjs';
import type { Cursor, Way } from '../../replay/cursor.js';
import { Clock } from '../clock.js';

/** Between pictures: no less than a frame, and no more than the clock and the slider can wait. */
const LEAST_MS = 16;
const MOST_MS = 250;
/** A hidden tab or a sleeping laptop skips no more than this. */
const LONGEST_STEP_MS = 1000;

/** Moves cursors through their replays, in step, as time passes. It has a timer only while they move. */
export class Transport {
  /** Emits on subscribing, and whenever the cursors may have moved. */
  readonly moves$: Observable<unknown>;
  readonly #moves$ = new BehaviorSubject(null);
  readonly #cursors: readonly Cursor[];
  readonly #clock: Clock;
  #speed = 0;

  constructor(cursors: readonly Cursor[], scheduler: SchedulerLike) {
    this.moves$ = this.#moves$.asObservable();
    this.#cursors = cursors;
    this.#clock = new Clock(scheduler, 0);
    this.#clock.ticks$.subscribe(() => this.playAt(this.#speed));
  }

  get position(): number {
    return Math.max(...this.#cursors.map(({ state }) => state.timeMs));
  }

  get duration(): number {
    return Math.max(...this.#cursors.map(({ timeline }) => timeline.timeMs));
  }

  get atEnd(): boolean {
    return this.#cursors.every(({ atEnd }) => atEnd);
  }

  get paused(): boolean {
    return !this.#speed || this.atEnd;
  }

  /** Whether it would play on, but for the end. */
  get hasRunOut(): boolean {
    return this.#speed > 0 && this.atEnd;
  }

  /** Goes on at that many times real time. 0 holds the picture. */
  playAt(speed: number): void {
    const ms = Math.round(this.#clock.read(LONGEST_STEP_MS) * this.#speed);
    for (const cursor of this.#cursors) cursor.playFor(ms);
    this.#speed = speed;
    this.#showAndWait();
  }

  seek(ms: number): void {
    for (const cursor of this.#cursors) cursor.jumpTo(ms);
    // Play goes on from here, without the time that passed before the jump.
    this.#clock.read();
    this.#showAndWait();
  }

  /** Each cursor goes by its own pieces, so this is for a transport that has one. */
  step(way: Way): void {
    for (const cursor of this.#cursors) cursor.step(way);
    this.#showAndWait();
  }

  #showAndWait(): void {
    const msToChange = Math.min(...this.#cursors.map((cursor) => cursor.msToChange));
    const waitMs = Math.min(MOST_MS, Math.max(LEAST_MS, msToChange / this.#speed));
    this.#clock.tickIn(this.paused ? Infinity : Math.ceil(waitMs));
    this.#moves$.next(null);
  }
}
