import { Subject, type SchedulerLike, type Subscription } from 'rxjs';
import type { Action, GameState } from '../../engine/index.js';
import { randomId } from '../../platform/random-id.js';
import type { Replay } from '../../replay/format.js';
import {
  AFTER_REFUSAL,
  PROTOCOL,
  type Hello,
  type HostCommand,
  type ServerMessage,
} from '../../rooms/protocol.js';
import type { Terms } from '../../rooms/terms.js';
import { Clock } from '../clock.js';
import { ViewStore } from '../view-store.js';
import { Connection, openWebSocket, type Signal } from './connection.js';
import { eventsBetweenRooms } from './events.js';
import { isHost, ownMember, ROOM_MENU, type Problem, type RoomView } from './view.js';
import { Visit } from './visit.js';

/** The way into a room: a code, or the terms of a new one. */
export interface Ticket {
  readonly url: string;
  readonly secret: string;
  readonly spectator: boolean;
  readonly room: string | Terms;
}

export type RoomRequest =
  | HostCommand
  | { type: 'enter'; ticket: Ticket }
  | { type: 'rename'; name: string }
  | { type: 'act'; action: Action; guardMs: number }
  /** `leave` gives the seat up, and `disconnect` keeps it. */
  | { type: 'leave' | 'disconnect' }
  | { type: 'fail'; problem: Problem };

/** One instance behind a balancer may be down. */
const TRIES_TO_ENTER = 3;

/** A page's part in a room. It keeps a socket, shows the room that the log gives, and reports the player's inputs. */
export class RoomClient extends ViewStore<RoomView> {
  readonly #heard$ = new Subject<void>();
  /** Emits when the other players' games may have changed. */
  readonly heard$ = this.#heard$.asObservable();
  readonly #tab = randomId();
  readonly #clock: Clock;
  #line?: { readonly connection: Connection; readonly subscription: Subscription };
  #visit?: Visit;
  /** The name that the player wants, and the last that the server has taken. */
  #names = { wanted: '', taken: '' };
  /** Why the last socket was closed, if the server has said. */
  #refusal?: Problem;

  constructor(
    readonly scheduler: SchedulerLike,
    readonly openSocket = openWebSocket,
  ) {
    super(ROOM_MENU);
    // The room's time goes on while a device sleeps.
    this.#clock = new Clock(scheduler, Infinity);
    this.#clock.ticks$.subscribe(() => this.#step());
  }

  send(request: RoomRequest): void {
    this.#step(() => this.#handle(request));
  }

  /** This player's round so far, or else its last. */
  get replay(): Replay | null {
    return this.#visit?.replay ?? null;
  }

  stateOf(id: string): GameState | null {
    return this.#visit?.stateOf(id) ?? null;
  }

  #step(work?: () => void): void {
    this.inTurn(() => {
      const before = this.view.room;
      this.#clock.read();
      this.#visit?.catchUp();
      work?.();
      this.#report();
      this.#showVisit();
      eventsBetweenRooms(before, this.view.room).forEach((event) => this.announce(event));
      this.#clock.tickIn(this.#visit?.msToChange(this.#isOpen) ?? Infinity);
    });
  }

  #showVisit(): void {
    if (this.#visit) this.show(this.#visit.view);
  }

  #handle(request: RoomRequest): void {
    switch (request.type) {
      case 'act':
        return this.#visit?.act(request.action, request.guardMs);
      case 'enter':
        return this.#enter(request.ticket);
      case 'rename':
        this.#names.wanted = request.name;
        return this.#rename();
      case 'leave':
        if (this.#isOpen) this.#line?.connection.send({ type: 'leave' });
        return this.#hangUp();
      case 'disconnect':
        this.#report(true);
        return this.#hangUp();
      case 'fail':
        return this.#complain(request.problem);
      default:
        if (!this.#isOpen || !isHost(this.view)) return;
        this.show({ problem: null });
        this.#line?.connection.send(request);
    }
  }

  #enter({ url, secret, spectator, room }: Ticket): void {
    this.#handle({ type: 'leave' });
    const hello = (): Hello => {
      const code = this.view.room?.code ?? room;
      if (!this.#visit) this.#names.taken = this.#names.wanted;
      const caller = { protocol: PROTOCOL, secret, tab: this.#tab, name: this.#names.taken, spectator };
      if (typeof code !== 'string') return { ...caller, type: 'create', terms: code };
      return { ...caller, type: 'join', code, resumes: !!this.#visit };
    };
    const connection = new Connection(
      (openObserver) => this.openSocket({ url, openObserver }),
      hello,
      this.scheduler,
    );
    this.show({ connection: 'joining' });
    const subscription = connection.signals$.subscribe((signal) => {
      this.#step(() => this.#line?.connection === connection && this.#hear(signal, url));
      this.#heard$.next();
    });
    this.#line = { connection, subscription };
  }

  #hear(signal: Signal, url: string): void {
    switch (signal.type) {
      case 'welcome':
        return this.#welcome(signal);
      case 'entries':
        for (const entry of signal.entries)
          if (entry.type === 'rename' && entry.socketId === ownMember(this.view)?.socketId)
            this.#names.taken = entry.name;
        this.#visit?.hear(signal.entries);
        return this.#visit?.catchUp();
      case 'refused': {
        const problem = { code: signal.code, message: signal.message };
        const outcome = AFTER_REFUSAL[signal.code];
        if (outcome === 'returns') return void (this.#refusal = problem);
        if (outcome !== 'stays' || !this.#isOpen) this.#hangUp(problem);
        return this.#complain(problem);
      }
      case 'cut':
        if (this.#visit) return this.show({ connection: 'lost' });
        if (signal.failures < TRIES_TO_ENTER) return;
        return this.#giveUp(url);
    }
  }

  #welcome({ you, snapshot }: Extract<ServerMessage, { type: 'welcome' }>): void {
    if (this.#visit?.you === you) this.#visit.resume(snapshot, this.#refusal?.code === 'moves');
    else this.#visit = new Visit(you, snapshot, this.scheduler, () => this.#showVisit());
    this.#refusal = undefined;
    this.show({ ...this.#visit.view, connection: 'open' });
    this.#visit.catchUp();
    this.#rename();
  }

  #rename(): void {
    const { wanted, taken } = this.#names;
    if (this.view.problem?.code === 'name') this.show({ problem: null });
    if (this.#isOpen && wanted !== taken) this.#line?.connection.send({ type: 'rename', name: wanted });
  }

  #report(now = false): void {
    if (this.#isOpen) for (const moves of this.#visit?.reports(now) ?? []) this.#line?.connection.send(moves);
  }

  #giveUp(url: string): void {
    const message = `No rooms answer at ${url}. Check the path, which ends in /rooms after any basePath; the server's --rooms and --origin; and that a proxy or a content security policy lets WebSockets through.`;
    const problem = this.#refusal ?? { code: 'unreachable', message };
    this.#hangUp(problem);
    this.#complain(problem);
  }

  /** The cause comes with the menu, for whoever waits for the outcome. */
  #hangUp(problem: Problem | null = null): void {
    this.#line?.subscription.unsubscribe();
    this.#line = this.#visit = this.#refusal = undefined;
    this.show({ ...ROOM_MENU, problem });
    this.#heard$.next();
  }

  #complain(problem: Problem): void {
    this.show({ problem });
    this.announce({
      type: 'tetris-error',
      detail: { code: 'room', message: `${problem.message} (${problem.code})` },
    });
  }

  get #isOpen(): boolean {
    return this.view.connection === 'open';
  }
}
