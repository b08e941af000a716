import type { GameRequest } from './requests.js';

const BEGIN: readonly GameRequest['type'][] = ['start', 'restart', 'continue'];
const FOLLOW: readonly GameRequest['type'][] = [
  'act',
  'undo',
  'redo',
  'pause',
  'resume',
  'stop',
  'reset',
  'close',
  'remove',
  'putBack',
];

/** Keeps a game from beginning while something that decides it is loading. What a script asks of that game waits behind it. */
export class HeldRequests {
  readonly #held: GameRequest[] = [];
  readonly #holds = new Set<object>();

  constructor(private readonly send: (request: GameRequest) => void) {}

  /** Gives the way to let go. */
  hold(): () => void {
    const hold = {};
    this.#holds.add(hold);
    return () => {
      this.#holds.delete(hold);
      if (this.#holds.size === 0) this.#held.splice(0).forEach(this.send);
    };
  }

  /** A game that is still running goes on taking its own requests. */
  takes(request: GameRequest, isRunning: boolean): boolean {
    const isOfNext = this.#held.length > 0 && !isRunning && FOLLOW.includes(request.type);
    return this.#holds.size > 0 && (BEGIN.includes(request.type) || isOfNext) && this.#held.push(request) > 0;
  }
}
