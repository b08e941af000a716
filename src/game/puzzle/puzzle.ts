import type { Action, GameState } from '../../engine/index.js';
import type { PressKind } from '../../input/press.js';
import type { Command } from '../../settings/key-bindings.js';
import type { Settings } from '../../settings/settings.js';
import { withoutCommands } from '../../settings/without-commands.js';
import { Clock } from '../clock.js';
import { eventsBetween } from '../events.js';
import type { GameRequest } from '../requests.js';
import type { Game, Source } from '../source.js';
import type { View } from '../view.js';
import { Attempt } from './attempt.js';
import type { PuzzleSetup } from './setup.js';

const SECOND = 1000;

/** With nothing to stop and no piece to wait for, their keys stay the page's. */
const UNUSED: readonly Command[] = ['pause', 'redo', 'spawn', 'spawnAuto', 'spawnManual'];

/** The settings without the moves that this puzzle lacks, and with a preview for all that is in sight. */
function narrowed(settings: Settings, first: GameState): Settings {
  const canHold = first.setup.rules.extraActions.includes('hold');
  return {
    ...withoutCommands(settings, canHold ? UNUSED : [...UNUSED, 'hold']),
    previews: first.next.length,
    practice: false,
  };
}

/**
 * A position to solve. It has no result, and its time runs only in play. Its phase is `menu`, with the position on show, whenever
 * it waits for the player: at first, where a game would pause, and while it shows the solution.
 */
export class Puzzle implements Game {
  readonly abilities = { steerable: true, hasCards: false, piecesFall: false };
  readonly #source: Source;
  readonly #clock: Clock;
  #loaded?: { readonly setup: PuzzleSetup; readonly attempt: Attempt };
  #solutionStep?: number;

  constructor(source: Source) {
    this.#source = source;
    this.#clock = new Clock(source.scheduler, SECOND);
    this.#clock.ticks$.subscribe(() => source.inTurn(() => this.#tick()));
  }

  /** The step of the solution that is on show, from 1. */
  get solutionStep(): number | undefined {
    return this.#solutionStep;
  }

  /** Puts up another position, or none. */
  load(setup: PuzzleSetup | undefined): void {
    this.#source.inTurn(() => {
      this.#loaded = setup && { setup, attempt: new Attempt(setup.first) };
      this.#solutionStep = undefined;
      this.#show('menu', this.#settings());
    });
  }

  showSolution(step: number): void {
    this.#source.inTurn(() => {
      this.#catchUp();
      this.#solutionStep = step;
      this.#show('menu');
    });
  }

  perform(request: GameRequest): void {
    if (request.type === 'configure' || request.type === 'prefer') return this.#source.show(this.#settings());
    const attempt = this.#loaded?.attempt;
    if (!attempt) return;
    this.#catchUp();
    switch (request.type) {
      case 'start':
        if (attempt.state.over) attempt.restart();
        return this.#play();
      case 'resume':
        return this.#play();
      case 'restart':
      case 'reset':
        attempt.restart();
        this.#source.tally.forgetPiece();
        return this.#play();
      case 'act':
        return this.#act(attempt, request.action, request.kind);
      case 'undo':
        if (!this.#source.view.canUndo) return;
        attempt.undo();
        this.#source.tally.forgetPiece();
        return this.#play();
      case 'pause':
      case 'stop':
      case 'remove':
        return this.#show('menu');
    }
  }

  #act(attempt: Attempt, action: Action, kind?: PressKind): void {
    const source = this.#source;
    const before = attempt.state;
    if (before.over || !source.view.settings.actions.includes(action)) return;
    source.tally.press(before, action, kind);
    attempt.act(action);
    const after = attempt.state;
    const events = eventsBetween(before, after, source.tally);
    this.#play();
    // Pages take `tetris-score` to come from a ranked game.
    for (const event of events) if (event.type !== 'tetris-score') source.announce(event);
    if (after.over)
      source.announce({ type: 'tetris-puzzle-over', detail: { solved: after.ending === 'goal' } });
  }

  #catchUp(): void {
    const passedMs = this.#clock.read(SECOND);
    if (this.#source.view.phase === 'playing') this.#loaded?.attempt.wait(passedMs);
  }

  #tick(): void {
    if (this.#source.view.phase !== 'playing') return;
    this.#catchUp();
    this.#show('playing');
  }

  #play(): void {
    this.#solutionStep = undefined;
    this.#show('playing');
  }

  #settings(): Partial<View> {
    const first = this.#loaded?.setup.first;
    // As practice, for the key that takes a piece back.
    const current = this.#source.currentSettings(first && { ...first.options, practice: true });
    return first ? { ...current, settings: narrowed(current.settings, first) } : current;
  }

  /** `wanted` is the phase for a try that has not ended. */
  #show(wanted: 'menu' | 'playing', changes?: Partial<View>): void {
    const solution = this.#loaded?.setup.solution[(this.#solutionStep ?? 0) - 1];
    const attempt = solution ? undefined : this.#loaded?.attempt;
    const phase = attempt?.state.over ? 'over' : wanted;
    const clockMs = this.#loaded?.attempt.state.timeMs ?? 0;
    this.#clock.tickIn(phase === 'playing' ? SECOND - (clockMs % SECOND) : Infinity);
    this.#source.show({
      ...changes,
      phase,
      clockMs,
      state: solution ?? attempt?.state ?? null,
      waitsForMove: !!attempt && phase === 'menu',
      canUndo: !!attempt?.canUndo,
    });
  }
}
