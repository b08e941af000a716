import type { Entry, Join, Proposal } from '../../rooms/entries.js';
import { refusalOfJoin } from '../../rooms/members.js';
import { PROTOCOL, TICK_MS, type Hello } from '../../rooms/protocol.js';
import { Room } from '../../rooms/room.js';
import { causeOf } from '../refusal.js';
import { Audience } from './audience.js';
import type { LimitedSocket } from './limited-socket.js';
import { newId, seatOf } from './ids.js';
import { Refused } from './refused.js';
import type { Following, RoomStore, StoredSnapshot } from './stores/store.js';

export const ENTRIES_A_SNAPSHOT = 2000;

/** A room while this instance has sockets in it. It follows the log, folds it, and adds the ticks. */
export class LiveRoom {
  /** Resolves when the fold has caught up with the log, or with the refusal that has ended this first. */
  readonly ready: Promise<Refused | void>;
  /** Its own and not the process's: if it ends in an outage, the fold finds it silent and lets its sockets go. */
  readonly #instance = newId();
  readonly #audience = new Audience();
  readonly #following: Following;
  readonly #ticking = setInterval(() => this.#guard(() => this.#tick()), TICK_MS);
  #settle!: (ending?: Refused) => void;
  #room?: Room;
  #salt = '';
  #entries = 0;
  #isCurrent = false;
  #ending?: Refused;

  constructor(
    readonly code: string,
    private readonly store: RoomStore,
    private readonly log: (line: string) => void,
    private readonly onEnd: () => void,
  ) {
    this.ready = new Promise((resolve) => (this.#settle = resolve));
    this.#following = store.follow(code, {
      load: (snapshot) => this.#guard(() => this.#load(snapshot)),
      entry: (entry) => this.#guard(() => this.#apply(entry)),
      end: (cause) =>
        this.end(
          cause === 'missing'
            ? new Refused('ended', 'The room has ended.')
            : new Refused('unavailable', "The rooms' store is away."),
        ),
    });
  }

  /** Once it is `ready`. */
  seatOf(hello: Hello, identity?: string): string {
    return seatOf(this.#salt, hello, identity);
  }

  hasSeat(id: string): boolean {
    return !!this.#room?.state.members.some((member) => member.id === id);
  }

  /** Gives the socket's id. A join that is bound to fail throws, so that a stranger's name stays out of the log. */
  enter(seat: Omit<Join, 'type' | 'socketId' | 'instance'>, connection: LimitedSocket): string {
    const refusal = this.#ending ?? (this.#room && refusalOfJoin(this.#room.state, seat));
    if (refusal) throw new Refused(refusal.code, refusal.message);
    const join: Join = { type: 'join', socketId: newId(), instance: this.#instance, ...seat };
    this.#audience.add(join, connection);
    this.append(join);
    return join.socketId;
  }

  exit(socketId: string): void {
    this.#audience.delete(socketId);
    this.append({ type: 'gone', socketId });
  }

  append(proposal: Proposal): void {
    if (this.#ending || (proposal.type === 'moves' && this.#room?.isTooLate(proposal))) return;
    this.store.append(this.code, proposal).catch(this.#fail);
  }

  end(ending: Refused): void {
    if (this.#ending) return;
    this.#ending = ending;
    clearInterval(this.#ticking);
    this.#following.stop();
    this.#settle(ending);
    this.onEnd();
    this.#audience.close(ending);
    if (ending.cause)
      this.log(`A room's sockets are closed: ${causeOf(ending.cause).replaceAll(this.code, '…')}`);
  }

  readonly #fail = (error: unknown) => this.end(Refused.from(error));

  /** The same log would fail again, so the pages are not asked back. */
  #guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.end(new Refused('ended', "The room has failed; the server's log has the cause.", error));
    }
  }

  #load(snapshot: StoredSnapshot): void {
    const { protocol } = snapshot;
    if (protocol !== PROTOCOL)
      return this.end(
        new Refused('version', `The room speaks protocol ${protocol}, and the server ${PROTOCOL}.`),
      );
    this.#room = new Room(snapshot);
    this.#salt = snapshot.salt;
    // When this comes back, all before it has been heard.
    this.append({ type: 'tick', instance: this.#instance });
  }

  #apply(entry: Entry): void {
    const room = this.#room!;
    this.#entries++;
    this.#audience.relay(entry, room.apply(entry), room);
    if (this.#isCurrent || entry.type !== 'tick' || entry.instance !== this.#instance) return;
    this.#isCurrent = true;
    this.#settle();
  }

  #tick(): void {
    if (!this.#room) return;
    if (this.#entries >= ENTRIES_A_SNAPSHOT) {
      this.#entries = 0;
      this.#following.compact({ ...this.#room.snapshot, salt: this.#salt });
    }
    if (this.#isCurrent && this.#audience.isEmpty) this.end(new Refused('unavailable', 'The room was idle.'));
    else this.append({ type: 'tick', instance: this.#instance });
  }
}
