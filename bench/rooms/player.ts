// A fast player that costs little: the page's own game and gathering, with the one-piece planner at the keys.
import { PACE_MS, planMoves } from '../../src/bot/planner.js';
import type { Action } from '../../src/engine/index.js';
import { OwnGame } from '../../src/game/room/own-game.js';
import type { Entrant } from '../../src/replay/round.js';
import type { Moves } from '../../src/rooms/protocol.js';

/** About two pieces a second. It varies, so that players do not press in step. */
const msToNextKey = () => Math.round(PACE_MS * (0.5 + Math.random()));

export class Player {
  readonly game: OwnGame;
  #plan: Action[] = [];
  #keyAtMs = msToNextKey();
  #timer?: NodeJS.Timeout;

  /** `entrant` is the room's copy, and `zero` the `performance.now()` of game time 0. */
  constructor(
    startsAt: number,
    private readonly entrant: Entrant,
    private readonly zero: number,
    private readonly send: (moves: Moves) => void,
  ) {
    this.game = new OwnGame(startsAt, entrant.game, () => {});
    this.#timer = setTimeout(this.#step, zero + this.#keyAtMs - performance.now());
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** A key counts from when it was due, so a late timer adds to the delay and takes nothing from the load. */
  readonly #step = () => {
    const { game } = this;
    const nowMs = Math.floor(performance.now() - this.zero);
    for (; this.#keyAtMs <= nowMs && !game.state.over; this.#keyAtMs += msToNextKey()) {
      game.advanceTo(this.#keyAtMs);
      if (!this.#plan.length) this.#plan = planMoves(game.state);
      if (!game.state.over) game.act(this.#plan.shift()!, 0);
    }
    game.advanceTo(nowMs);
    if (!game.state.over) game.takeAttacks(this.entrant);
    if (game.state.over || game.msToReport <= 0) for (const moves of game.reports()) this.send(moves);
    if (!game.state.over)
      this.#timer = setTimeout(this.#step, Math.min(this.#keyAtMs - nowMs, game.msToReport));
  };
}
