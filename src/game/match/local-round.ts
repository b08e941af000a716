import { Turn } from '../../bot/turn.js';
import type { Action, GameState } from '../../engine/index.js';
import type { Replay } from '../../replay/format.js';
import { Round, type Entrant } from '../../replay/round.js';
import { pairOf, PLAYERS, type MatchTerms, type Pair, type PlayerIndex, type RoundResult } from './view.js';

const BOT = 1;

/**
 * A round whose two games run in step, with the bot's moves. It has no clock. Attacks and top-outs count at the end
 * of their millisecond, so it never matters who moved first within one.
 */
export class LocalRound {
  readonly terms: MatchTerms;
  readonly #round: Round;
  readonly #entrants: Pair<Entrant>;
  readonly #changed: (states: Pair<GameState>) => void;
  /** The bot's turn, and how many pieces it had locked before it. */
  #bot?: { readonly turn: Turn; readonly pieces: number; isThinking: boolean };

  /** `number` counts from 1. `changed` sees every lock. */
  constructor(terms: MatchTerms, number: number, changed: (states: Pair<GameState>) => void) {
    this.terms = terms;
    this.#round = Round.of({ rules: 'modern', versus: true, seed: `${terms.seed}/${number}` }, 2);
    this.#entrants = pairOf((index) => this.#round.entrants[index]!);
    this.#changed = changed;
    this.#beginTurn();
  }

  get states(): Pair<GameState> {
    return pairOf((index) => this.#entrants[index].game.state);
  }

  get isThinking(): boolean {
    return !!this.#bot?.isThinking;
  }

  /** The most that `advance` can take in one go. */
  get msToChange(): number {
    const hasNews = (entrant: Entrant) => entrant.attacks.length > 0 || !this.#round.isPlaying(entrant);
    if (this.#needsTurn || this.#entrants.some(hasNews)) return 1;
    const { timeMs } = this.#botState;
    const msToBotMove = (this.#bot?.turn.dueAt ?? Infinity) - timeMs;
    // The whole seconds are for a clock.
    return Math.min(
      ...this.#entrants.map(({ game }) => game.msToChange),
      msToBotMove,
      1000 - (timeMs % 1000),
    );
  }

  replayOf(index: PlayerIndex): Replay {
    return this.#entrants[index].game.replay;
  }

  /** Ends the present millisecond and lets time pass. Gives the result instead, if that ends the round. */
  advance(ms: number): RoundResult | undefined {
    const round = this.#round;
    for (const entrant of this.#entrants)
      for (const { rows } of [...entrant.attacks]) round.apply(entrant, rows);
    const { places } = round;
    if (places) {
      const winner = PLAYERS.find((index) => places[index] === 1 && places.includes(2)) ?? null;
      return { winner, states: this.states, replays: pairOf((index) => this.replayOf(index)) };
    }
    if (this.#needsTurn) this.#beginTurn();
    for (const entrant of this.#entrants) round.advance(entrant, entrant.game.state.timeMs + ms);
    this.#changed(this.states);
    while (this.#bot && !this.#needsTurn && this.#bot.turn.dueAt <= this.#botState.timeMs)
      this.act(BOT, this.#bot.turn.take());
  }

  /** A hard drop within `guardMs` of a lock by timer was meant for that piece, and is ignored. */
  act(index: PlayerIndex, action: Action, guardMs = 0): void {
    const entrant = this.#entrants[index];
    if (entrant.game.isLateDrop(action, guardMs)) return;
    this.#round.apply(entrant, action);
    this.#changed(this.states);
  }

  think(): boolean {
    return !!this.#bot?.isThinking && (this.#bot.isThinking = this.#bot.turn.think());
  }

  get #botState(): GameState {
    return this.#entrants[BOT].game.state;
  }

  get #needsTurn(): boolean {
    return !!this.#bot && this.#bot.pieces !== this.#botState.pieces;
  }

  #beginTurn(): void {
    const { botLevel } = this.terms;
    const state = this.#botState;
    if (botLevel) this.#bot = { turn: new Turn(state, botLevel), pieces: state.pieces, isThinking: true };
  }
}
