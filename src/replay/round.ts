import type { Input } from '../engine/actions.js';
import { createGame } from '../engine/game.js';
import type { GameOptions } from '../engine/options.js';
import type { GameState } from '../engine/state.js';
import { canReceive } from '../engine/versus.js';
import { placesBy } from './places.js';
import { Simulation } from './simulation.js';

const RACE_MS = 600_000;
/** How long the others have once somebody has finished a race. */
const CHASE_MS = 60_000;

export interface Attack {
  readonly rows: number;
  /** Its target's game time when it was sent. */
  readonly sinceMs: number;
}

/** One game of a round. */
export interface Entrant {
  readonly game: Simulation;
  /** What has been aimed at it and not yet taken, oldest first. */
  readonly attacks: Attack[];
  /** The entrant that its last attack went to. */
  lastTarget: number;
  forfeited: boolean;
}

/** How far a game has been played with every attack taken. */
export const settledMs = ({ game, attacks }: Entrant): number => attacks[0]?.sinceMs ?? game.state.timeMs;

export function endingOf({ game, forfeited }: Entrant): 'goal' | 'topout' | 'forfeit' | undefined {
  return forfeited ? 'forfeit' : (game.state.ending ?? undefined);
}

/**
 * Games of the same pieces, each at a game time of its own. It aims their attacks and finds their places, and has
 * no clock. An attack is an input of the game that takes it, so each replay stands alone.
 */
export class Round {
  #limitMs: number;

  constructor(readonly entrants: readonly Entrant[]) {
    this.#limitMs = Math.min(...entrants.map(({ game }) => limitSetBy(game.state)));
  }

  static of(options: GameOptions, size: number): Round {
    const first = createGame(options);
    return new Round(
      Array.from({ length: size }, (_, lastTarget) => ({
        game: new Simulation(first),
        attacks: [],
        lastTarget,
        forfeited: false,
      })),
    );
  }

  /** The game time at which a race ends. */
  get limitMs(): number {
    return this.#limitMs;
  }

  isPlaying({ game, forfeited }: Entrant): boolean {
    return !forfeited && !game.state.over && !game.isFull && game.state.timeMs < this.#limitMs;
  }

  advance(entrant: Entrant, timeMs: number): void {
    entrant.game.advanceTo(Math.min(timeMs, this.#limitMs), (before) => this.#follow(entrant, before));
  }

  /** Plays a move now. A number takes the oldest attack. */
  apply(entrant: Entrant, input: Input): void {
    const before = entrant.game.state;
    if (typeof input === 'number') {
      entrant.attacks.shift();
      if (!canReceive(before, input)) return;
    }
    entrant.game.apply(input);
    this.#follow(entrant, before);
  }

  /** Each entrant's place, from 1, once nothing can change them. Equals share one. */
  get places(): number[] | undefined {
    const [survivor, ...others] = this.entrants.filter((entrant) => this.isPlaying(entrant));
    if (others.length) return;
    if (survivor) {
      const { options, timeMs } = survivor.game.state;
      // Its game may be behind the others, and have ended first.
      if (!options.versus || this.entrants.some(({ game }) => game.state.timeMs > timeMs)) return;
    }
    return placesBy(this.entrants, (entrant) => (entrant === survivor ? [-Infinity] : standingOf(entrant)));
  }

  #follow(entrant: Entrant, before: GameState): void {
    const { state } = entrant.game;
    if (state.over) this.#limitMs = Math.min(this.#limitMs, limitSetBy(state));
    if (state.sent > before.sent) this.#aim(entrant, state.sent - before.sent);
  }

  #aim(attacker: Entrant, rows: number): void {
    const { entrants } = this;
    const turn = attacker.lastTarget + 1;
    const target = [...entrants.slice(turn), ...entrants.slice(0, turn)].find(
      (entrant) => entrant !== attacker && this.isPlaying(entrant),
    );
    if (!target) return;
    attacker.lastTarget = entrants.indexOf(target);
    target.attacks.push({ rows, sinceMs: target.game.state.timeMs });
  }
}

function limitSetBy({ setup, ending, timeMs }: GameState): number {
  if (!setup.goal.racesTo) return Infinity;
  return ending === 'goal' ? Math.min(RACE_MS, timeMs + CHASE_MS) : RACE_MS;
}

function standingOf(entrant: Entrant): number[] {
  const {
    forfeited,
    game: { state },
  } = entrant;
  // Or to ignore an attack would buy time.
  if (state.options.versus) return [-(forfeited ? settledMs(entrant) : state.timeMs), Number(forfeited)];
  const { goal } = state.setup;
  const ranks = !goal.racesTo || goal.isReached(state);
  return [Number(forfeited), Number(!ranks), ranks ? goal.standingOf(state) : -state[goal.racesTo]];
}
