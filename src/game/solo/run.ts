import type { Action } from '../../engine/actions.js';
import { createGame } from '../../engine/game.js';
import type { Options } from '../../engine/options.js';
import type { GameState } from '../../engine/state.js';
import { randomId } from '../../platform/random-id.js';
import type { Replay, Timeline } from '../../replay/format.js';
import { History } from '../../replay/history.js';
import { Simulation } from '../../replay/simulation.js';
import { cleanName, entryOf, type ScoreEntry } from '../../scores/model/entry.js';
import { RULE_STYLES } from '../../settings/rule-styles.js';
import type { Settings } from '../../settings/settings.js';
import { msToNextWord } from '../countdown.js';
import { ownerOf, type Owner } from './owner.js';

/** All that it takes to go on with an unfinished game. */
export interface SavedGame {
  readonly id: string;
  readonly replay: Replay;
  /** Pauses that the clock has counted. */
  readonly pausedMs: number;
  /** Whose game it is. Without a name, it takes the one in the name field. */
  readonly name?: string;
  /** `page` where the name is the page's `player`, and only that player may go on with it. */
  readonly namedBy?: 'page' | 'player';
}

/** A race's clock shows hundredths. An odd step keeps the last digit moving. */
const RACE_TICK_MS = 70;

/** One solo game: a simulation, with its id, its name, its countdown and its clock's figure. */
export class Run {
  readonly id: string;
  /** Only in practice. */
  readonly history?: History;
  /** As `Settings` has it, from the start on. */
  readonly recorded: boolean;
  readonly #simulation: Simulation;
  /** Undefined while it follows the name field. */
  owner?: Owner;
  /** What is left of "Ready, go", which no clock counts. */
  countdownMs = 0;
  #pausedMs = 0;

  /** A saved game with a bad replay throws a `ReplayError`. A new one may go on from what was `played`. */
  constructor(
    from: Options | SavedGame,
    { played, recorded = true }: { played?: Timeline; recorded?: boolean } = {},
  ) {
    if ('replay' in from) {
      this.id = from.id;
      this.#simulation = Simulation.after(from.replay);
      this.owner = ownerOf(cleanName(String(from.name ?? '')), from.namedBy === 'page');
      this.#pausedMs = from.pausedMs;
    } else {
      this.id = randomId();
      this.#simulation = new Simulation(createGame({ ...from, seed: from.seed || this.id }));
      if (played) this.history = History.after({ ...played, options: { ...played.options, practice: true } });
    }
    if (this.state.options.practice) this.history ??= new History(this.#simulation);
    this.recorded = recorded && !this.history;
  }

  get simulation(): Simulation {
    return this.history?.simulation ?? this.#simulation;
  }

  get state(): GameState {
    return this.simulation.state;
  }

  /** The options as a page would give them: without a seed that was made for this game. */
  get contest(): Options {
    const { options } = this.state;
    return options.seed === this.id ? { ...options, seed: '' } : options;
  }

  get saved(): SavedGame {
    return { id: this.id, replay: this.simulation.replay, pausedMs: this.#pausedMs, ...this.owner };
  }

  get clockMs(): number {
    return this.state.setup.goal.clockMs(this.state.timeMs + this.#pausedMs);
  }

  /** Until the game itself next changes, which is as far as a sleep may take it. */
  get msToChange(): number {
    return this.countdownMs + (this.state.piece ? this.simulation.msToChange : this.#msToClockTick);
  }

  /** Under a goal the clock is the contest's own time, which no pause adds to. */
  get #countsPauses(): boolean {
    const { rules, goal } = this.state.options;
    return RULE_STYLES[rules].clockRunsInPause && goal === 'endless';
  }

  get #msToClockTick(): number {
    const period = this.state.setup.goal.racesTo ? RACE_TICK_MS : 1000;
    return period - ((this.state.timeMs + this.#pausedMs) % period);
  }

  entry(name: string): ScoreEntry {
    return {
      ...entryOf(this.state, this.id, name, new Date().toISOString()),
      replay: this.simulation.replay,
    };
  }

  waitFor(ms: number): void {
    if (this.#countsPauses) this.#pausedMs += Math.max(0, ms);
  }

  playFor(ms: number, stepped: (before: GameState) => void): void {
    const counted = Math.max(0, Math.min(ms, this.countdownMs));
    this.countdownMs -= counted;
    this.simulation.advanceTo(this.state.timeMs + ms - counted, stepped);
  }

  /** Whether to ignore a player's move: any in a countdown, and a hard drop meant for a piece that has just locked. */
  guards(action: Action, { dropGuard }: Settings): boolean {
    return !!this.countdownMs || this.simulation.isLateDrop(action, dropGuard);
  }

  /** Until the next fall, lock or change of the clock; Infinity if there is none. */
  msToTick(paused: boolean): number {
    if (this.countdownMs) return msToNextWord(this.countdownMs);
    if (paused) return this.#countsPauses ? this.#msToClockTick : Infinity;
    return Math.min(this.simulation.msToChange, this.#msToClockTick);
  }
}
