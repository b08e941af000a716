import type { WebSocket } from 'ws';
import type { Command, Hello } from '../../rooms/protocol.js';
import { checkNotBanned } from '../checks/admission.js';
import type { Players } from '../checks/players.js';
import type { Call } from '../http/call.js';
import { causeOf } from '../refusal.js';
import type { Bans } from '../tables/bans.js';
import { LimitedSocket, type Listener } from './limited-socket.js';
import type { Directory } from './directory.js';
import type { KnownBans } from './known-bans.js';
import type { LiveRoom } from './live-room.js';
import { readCommand, readHello } from './reader.js';
import { Refused } from './refused.js';
import { Steps } from './steps.js';

/** Who has opened a socket. The `address` is the client's, also behind a proxy. */
export type Caller = Pick<Call, 'request' | 'address' | 'incoming'>;

export interface Services {
  readonly directory: Directory;
  readonly players: Players;
  readonly bans: KnownBans;
  readonly log: (line: string) => void;
}

/** One socket's stay, from its hello to its close. It checks who speaks, and adds what they say to the log. */
export class SocketHandler implements Listener {
  readonly connection: LimitedSocket;
  readonly #steps = new Steps((error) => this.fault(Refused.from(error)));
  #hello?: Hello;
  /** What a ban may name. */
  #person?: { readonly name: string; readonly identity?: string; readonly isNamed: boolean };
  #seat?: { readonly room: LiveRoom; readonly socketId: string };

  constructor(
    socket: WebSocket,
    private readonly caller: Caller,
    private readonly services: Services,
  ) {
    this.connection = new LimitedSocket(socket, this);
  }

  message(text: string): void {
    try {
      if (this.#hello) {
        const command = readCommand(text);
        this.#steps.add(() => (command.type === 'rename' ? this.#rename(command.name) : this.#send(command)));
      } else {
        const hello = (this.#hello = readHello(text));
        this.#steps.add(() => this.#join(hello));
      }
    } catch (error) {
      this.fault(Refused.from(error));
    }
  }

  fault(refused: Refused): void {
    if (!this.connection.isOpen) return;
    const { code, message, cause } = refused;
    if (code === 'name' && this.#seat) return this.connection.tell(refused);
    if (code === 'banned') this.#send({ type: 'leave' });
    // What is malformed is quoted, and may hold a secret or a code.
    const detail = cause ? causeOf(cause) : code === 'malformed' ? '' : message;
    this.services.log(`A room's socket is refused with ${code}. ${detail}`.trim());
    this.connection.close(refused);
  }

  end(): void {
    this.#steps.end(() => {
      this.#seat?.room.exit(this.#seat.socketId);
      this.#seat = undefined;
    });
  }

  checkBans(bans: Bans): void {
    try {
      if (this.#person) checkNotBanned(bans, this.#person.name, this.#person.identity);
    } catch (error) {
      this.fault(Refused.from(error));
    }
  }

  async #join(hello: Hello): Promise<void> {
    const name = await this.#admit(hello.name);
    if (!this.connection.isOpen) return;
    const { room, id } = await this.services.directory.find(
      hello,
      this.caller.address,
      this.#person?.identity,
    );
    if (!this.connection.isOpen) return;
    const { tab, spectator } = hello;
    const isNamed = !!this.#person?.isNamed;
    const resumes = hello.type === 'join' && hello.resumes;
    this.#seat = {
      room,
      socketId: room.enter({ id, tab, name, isNamed, spectator, resumes }, this.connection),
    };
  }

  async #rename(typed: string): Promise<void> {
    if (this.connection.isOpen) this.#send({ type: 'rename', name: await this.#admit(typed) });
  }

  /** Gives the name that the room may show. A spectator has none. */
  async #admit(typed: string): Promise<string> {
    const { players, bans } = this.services;
    const player = await players.identify(this.caller.request, this.caller.incoming);
    const name = player?.name || typed;
    const shown = name && !this.#hello?.spectator ? await players.listedName(name, player) : '';
    checkNotBanned(await bans.read(), name, player?.id);
    this.#person = { name, identity: player?.id, isNamed: !!player?.name };
    return shown;
  }

  #send(command: Command): void {
    this.#seat?.room.append({ ...command, socketId: this.#seat.socketId });
  }
}
