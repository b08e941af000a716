import {
  catchError,
  concat,
  defer,
  EMPTY,
  finalize,
  ignoreElements,
  merge,
  of,
  repeat,
  Subject,
  take,
  tap,
  timeout,
  timer,
  type NextObserver,
  type Observable,
  type SchedulerLike,
} from 'rxjs';
import { webSocket } from 'rxjs/webSocket';
import { TICK_MS, type Command, type Hello, type ServerMessage } from '../../rooms/protocol.js';

/** A frozen server never answers, and the next try may reach another. */
const OPEN_MS = 4000;
/** Longer than a server gives its own checks. */
const WELCOME_MS = 20_000;
/** After a phone has slept, or a server has frozen, a dead socket still looks open. */
const SILENCE_MS = 3.5 * TICK_MS;
const FIRST_RETRY_MS = 100;
/** This wait is taken from the time that a player may be away. */
const LAST_RETRY_MS = 1500;

/** `failures` counts the sockets that have closed since the last welcome. */
export type Signal = ServerMessage | { readonly type: 'cut'; readonly failures: number };

export type Socket = Observable<ServerMessage> & { next(message: Hello | Command): void };
export const openWebSocket = (config: { url: string; openObserver: NextObserver<unknown> }): Socket =>
  webSocket<Hello | Command | ServerMessage>(config) as Socket;

/** A line to the rooms' server. While `signals$` has a subscriber, a new socket follows each one that is cut. */
export class Connection {
  readonly signals$: Observable<Signal>;
  #socket?: Socket;
  #failures = 0;

  constructor(
    open: (openObserver: NextObserver<unknown>) => Socket,
    hello: () => Hello,
    scheduler: SchedulerLike,
  ) {
    const messages$ = defer(() => {
      const opened$ = new Subject<unknown>();
      this.#socket = open(opened$);
      this.#socket.next(hello());
      const opensInTime$ = opened$.pipe(timeout({ first: OPEN_MS, scheduler }), take(1), ignoreElements());
      // The wait ends with the socket.
      return merge(opensInTime$, this.#socket.pipe(finalize(() => opened$.complete())));
    }).pipe(
      timeout({ first: WELCOME_MS, each: SILENCE_MS, scheduler }),
      tap(({ type }) => type === 'welcome' && (this.#failures = 0)),
      // A browser never says why a socket has failed.
      catchError(() => EMPTY),
    );
    const cut$ = defer(() => of({ type: 'cut', failures: ++this.#failures } as const));
    this.signals$ = concat(messages$, cut$).pipe(repeat({ delay: () => timer(this.#retryMs, scheduler) }));
  }

  send(command: Command): void {
    this.#socket?.next(command);
  }

  /** Partly by chance, so that a whole room does not come back in one instant. */
  get #retryMs(): number {
    return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** this.#failures) * (0.5 + Math.random() / 2);
  }
}
