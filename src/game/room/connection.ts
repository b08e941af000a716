import {
  catchError,
  concat,
  defer,
  EMPTY,
  of,
  repeat,
  tap,
  timeout,
  timer,
  type Observable,
  type SchedulerLike,
} from 'rxjs';
import { webSocket } from 'rxjs/webSocket';
import { TICK_MS, type Command, type Hello, type ServerMessage } from '../../rooms/protocol.js';

const WELCOME_MS = 6000;
/** After a phone has slept, or a server has frozen, a dead socket still looks open. */
const SILENCE_MS = 3.5 * TICK_MS;
const FIRST_RETRY_MS = 200;
/** This wait is taken from the time that a player may be away. */
const LAST_RETRY_MS = 1500;

/** `failures` counts the sockets that have closed since the last welcome. */
export type Signal = ServerMessage | { readonly type: 'cut'; readonly failures: number };

export type Socket = Observable<ServerMessage> & { next(message: Hello | Command): void };
export type OpenSocket = (url: string) => Socket;

export const openWebSocket: OpenSocket = (url) => webSocket<Hello | Command | ServerMessage>(url) as Socket;

/** A line to the rooms' server. While `signals$` has a subscriber, a new socket follows each one that is cut. */
export class Connection {
  readonly signals$: Observable<Signal>;
  #socket?: Socket;
  #failures = 0;

  constructor(open: () => Socket, hello: () => Hello, scheduler: SchedulerLike) {
    const messages$ = defer(() => {
      this.#socket = open();
      this.#socket.next(hello());
      return this.#socket;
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
