import { Subject, type Observable } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import type { Command } from '../game/key-bindings.js';
import { AutoRepeat } from './auto-repeat.js';

/** Where the presses and releases of every device meet, and become commands to one game. */
export class Buttons {
  readonly #service: GameService;
  readonly #shifts: AutoRepeat;
  readonly #drops: AutoRepeat;
  readonly #heights$ = new Subject<void>();
  /** The player asks to hear the stack's heights. */
  readonly heights$: Observable<void> = this.#heights$;

  constructor(service: GameService) {
    this.#service = service;
    this.#shifts = new AutoRepeat(service);
    this.#drops = new AutoRepeat(service);
  }

  /** Says whether the command means anything in this phase. */
  press(source: string, command: Command): boolean {
    const service = this.#service;
    const { phase } = service;
    const playing = phase === 'playing';
    if (command === 'pause' && phase === 'paused') service.resume();
    else if (command === 'restart' && (playing || phase === 'paused' || phase === 'over')) service.restart();
    else if (command === 'heights' && (playing || phase === 'paused')) this.#heights$.next();
    else if (!playing || command === 'restart' || command === 'heights') return false;
    else if (command === 'pause') service.pause();
    else if (command === 'left' || command === 'right') this.#shifts.press(source, command);
    else if (command === 'softDrop') this.#drops.press(source, command);
    else service.act(command);
    return true;
  }

  /** What Enter does: the first choice of the menu on show. */
  confirm(): boolean {
    const service = this.#service;
    const { phase } = service;
    if (phase === 'paused') service.resume();
    else if (phase === 'over' || phase === 'closed') service.reset();
    else if (phase === 'menu') {
      // Each does nothing if the other applies.
      service.continue();
      service.start();
    }
    return phase !== 'playing';
  }

  release(source: string): void {
    this.#shifts.release(source);
    this.#drops.release(source);
  }

  releaseAll(): void {
    this.#shifts.releaseAll();
    this.#drops.releaseAll();
  }
}
