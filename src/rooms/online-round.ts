import type { Options } from '../engine/options.js';
import type { Replay } from '../replay/format.js';
import { Round, settledMs, type Entrant } from '../replay/round.js';
import { Simulation } from '../replay/simulation.js';
import type { Moves } from './protocol.js';

/** A player may be this far behind the room, or leave an attack untaken for this long. */
export const LATE_MS = 15_000;
/** Allowed on either side, for clocks that differ and reports on their way. */
const SLACK_MS = 1000;
/** More than an hour of fast play. It bounds a snapshot. */
export const MOST_INPUTS_A_ROUND = 50_000;

export type SavedEntrant = Omit<Entrant, 'game'> & { readonly replay: Replay };

/** A round whose games are played elsewhere, and reported as timed inputs. Its times count from its start. */
export class OnlineRound {
  private constructor(readonly round: Round) {}

  static of(options: Options, size: number): OnlineRound {
    return new OnlineRound(Round.of(options, size));
  }

  static from(saved: readonly SavedEntrant[]): OnlineRound {
    const entrants = saved.map(({ replay, attacks, ...rest }) => ({
      ...rest,
      attacks: [...attacks],
      game: Simulation.after(replay),
    }));
    return new OnlineRound(new Round(entrants));
  }

  get saved(): SavedEntrant[] {
    return this.round.entrants.map(({ game, attacks, ...rest }) => ({
      ...rest,
      attacks: [...attacks],
      replay: game.replay,
    }));
  }

  /** Plays all of a report, or else none of it and gives the reason. */
  play(entrant: Entrant, moves: Moves, nowMs: number): string | undefined {
    const { round } = this;
    const fault = faultOf(entrant, moves, nowMs);
    if (fault) return fault;
    for (const [timeMs, input] of moves.inputs) {
      round.advance(entrant, timeMs);
      if (round.isPlaying(entrant)) round.apply(entrant, input);
    }
    round.advance(entrant, moves.until);
    if (entrant.game.inputCount >= MOST_INPUTS_A_ROUND) this.forfeit(entrant);
  }

  forfeit(entrant: Entrant): void {
    if (this.round.isPlaying(entrant)) entrant.forfeited = true;
  }

  /** `waitedSince` gives how long the room has waited for a game time. */
  forfeitLate(waitedSince: (timeMs: number) => number): void {
    for (const entrant of this.round.entrants) {
      if (waitedSince(settledMs(entrant)) >= LATE_MS + SLACK_MS) this.forfeit(entrant);
    }
  }
}

function faultOf(
  { game, attacks }: Entrant,
  { from, inputs, until }: Moves,
  nowMs: number,
): string | undefined {
  if (from !== game.inputCount) return `The inputs go on from number ${game.inputCount}, not ${from}.`;
  if (until > nowMs + SLACK_MS) return `The game time ${until} is ahead of the room's, ${nowMs}.`;
  const times = [game.state.timeMs, ...inputs.map(([timeMs]) => timeMs), until];
  if (times.some((timeMs, index) => timeMs > (times[index + 1] ?? Infinity)))
    return 'The game time runs backwards.';
  const taken = inputs.map(([, input]) => input).filter((input) => typeof input === 'number');
  if (taken.some((rows, index) => rows !== attacks[index]?.rows))
    return 'An input takes an attack that was not sent.';
}
