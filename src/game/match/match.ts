import type { SchedulerLike } from 'rxjs';
import type { Action } from '../../engine/index.js';
import { randomId } from '../../platform/random-id.js';
import type { Replay } from '../../replay/format.js';
import { Clock } from '../clock.js';
import { countdownWord, msToNextWord } from '../countdown.js';
import { ViewStore } from '../view-store.js';
import { LocalRound } from './local-round.js';
import { MATCH_MENU, type MatchTerms, type MatchView, type PlayerIndex, type RoundResult } from './view.js';

export type MatchRequest =
  | { type: 'start' | 'restart' | 'pause' | 'resume' | 'reset' }
  | { type: 'act'; index: PlayerIndex; action: Action; guardMs?: number };

export const COUNTDOWN_MS = 3000;
/** How long a round's result stays before the next countdown. */
export const BREAK_MS = 2500;
/** A tick this much later than its deadline means that the machine slept. */
const SLEEP_MS = 2000;

/** Rounds between two players, on one clock. A pause stops it, and with that the countdown, both wells and the bot. */
export class Match extends ViewStore<MatchView> {
  readonly #clock: Clock;
  /** The round on show, or else the last one. */
  #round?: LocalRound;
  /** What is left of the countdown before a round, or of the break after it. */
  #waitMs = 0;

  /** `nextTerms` is asked at the start of each match. */
  constructor(
    scheduler: SchedulerLike,
    readonly nextTerms: () => MatchTerms,
  ) {
    super(MATCH_MENU);
    this.#clock = new Clock(scheduler, SLEEP_MS);
    this.#clock.ticks$.subscribe(() => this.inTurn(() => this.#perform()));
  }

  send(request: MatchRequest): void {
    this.inTurn(() => this.#perform(request));
  }

  /** A player's round so far, or else its last one. */
  replayOf(index: PlayerIndex): Replay | null {
    return this.#round?.replayOf(index) ?? null;
  }

  get isThinking(): boolean {
    return !!this.#running?.isThinking;
  }

  /** Takes the bot's search a little further, and says whether more is left. It changes no move: it only spreads the work. */
  think(): boolean {
    return !!this.#running?.think();
  }

  #perform(request?: MatchRequest): void {
    this.#catchUp();
    if (request) this.#handle(request);
    this.#clock.tickIn(this.#msToChange);
  }

  #handle(request: MatchRequest): void {
    const { phase } = this.view;
    switch (request.type) {
      case 'start':
        if (phase === 'menu' || phase === 'over') this.#begin();
        return;
      case 'restart':
        return this.#begin();
      case 'pause':
        if (phase !== 'playing') return;
        this.show({ phase: 'paused' });
        return this.announce({ type: 'tetris-pause', detail: null });
      case 'resume':
        if (phase !== 'paused') return;
        this.show({ phase: 'playing' });
        return this.announce({ type: 'tetris-resume', detail: null });
      case 'reset':
        return this.show(MATCH_MENU);
      case 'act':
        if (!this.#waitMs) this.#running?.act(request.index, request.action, request.guardMs);
    }
  }

  /** The round, while the match's time runs. */
  get #running(): LocalRound | undefined {
    return this.view.phase === 'playing' ? this.#round : undefined;
  }

  get #msToChange(): number {
    if (!this.#running) return Infinity;
    if (!this.#waitMs) return this.#running.msToChange;
    return this.view.countdown ? msToNextWord(this.#waitMs) : this.#waitMs;
  }

  /** Plays one change at a time, so that a late tick gives the match that punctual ones would. */
  #catchUp(): void {
    let ms = this.#clock.read(this.#msToChange);
    while (ms > 0 && this.#running) {
      const slice = Math.min(ms, this.#msToChange);
      ms -= slice;
      if (this.#waitMs) this.#wait(this.#running, slice);
      else this.#play(this.#running, slice);
    }
  }

  #wait({ terms }: LocalRound, ms: number): void {
    this.#waitMs -= ms;
    if (this.view.countdown) this.show({ countdown: countdownWord(this.#waitMs) });
    else if (!this.#waitMs) this.#beginRound(terms, this.view);
  }

  #play(round: LocalRound, ms: number): void {
    const result = round.advance(ms);
    if (result) this.#endRound(round, result);
  }

  #begin(): void {
    const terms = this.nextTerms();
    this.#beginRound({ ...terms, seed: terms.seed || randomId() }, MATCH_MENU);
  }

  #beginRound(terms: MatchTerms, { wins, rounds }: MatchView): void {
    this.#round = new LocalRound(terms, rounds.length + 1, (states) => this.show({ states }));
    this.#waitMs = COUNTDOWN_MS;
    const { states } = this.#round;
    this.show({ phase: 'playing', terms, wins, rounds, states, countdown: 'ready', result: null });
  }

  #endRound({ terms }: LocalRound, result: RoundResult): void {
    const { winner, states } = result;
    const wins: [number, number] = [...this.view.wins];
    if (winner !== null) wins[winner]++;
    const isOver = wins.includes(terms.firstTo);
    this.#waitMs = BREAK_MS;
    this.show({
      phase: isOver ? 'over' : 'playing',
      states,
      wins,
      rounds: [...this.view.rounds, result],
      result,
    });
    this.announce({ type: 'tetris-round', detail: { winner, wins: [...wins] } });
    if (isOver) this.announce({ type: 'tetris-match-over', detail: { winner, wins: [...wins] } });
  }
}
