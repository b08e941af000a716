import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Archive } from '../archive/archive.js';
import { pathWithin } from '../http/paths.js';
import { clientOf } from '../http/rate-limit.js';
import { causeOf, Refusal, refuse } from '../refusal.js';
import type { Settings } from '../settings.js';
import { Directory } from './directory.js';
import { callerOf, turnAway } from './handshake.js';
import { KnownBans } from './known-bans.js';
import { MOST_MESSAGE_BYTES, MOST_SOCKETS_A_CLIENT, SWEEP_MS } from './limits.js';
import { quietLog } from './quiet-log.js';
import { Refused } from './refused.js';
import type { RoomStore } from './stores/store.js';
import { SocketHandler, type Caller, type Services } from './socket-handler.js';

/** How long a page has to answer the close of a server that stops. */
const GRACE_MS = 1000;
const STOPPING = 'The server is stopping.';

/** The sockets at `/rooms`. */
export class RoomServer {
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    perMessageDeflate: false,
  });
  readonly #handlers = new Set<SocketHandler>();
  readonly #socketsByClient = new Map<string, number>();
  readonly #sweeping = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  readonly #services: Services;
  #closed?: Promise<void>;

  constructor(
    private readonly settings: Settings,
    private readonly store: RoomStore,
    archive: Pick<Archive, 'bans'>,
  ) {
    const log = quietLog(settings.log);
    const { players } = settings;
    this.#services = {
      directory: new Directory(store, log),
      bans: new KnownBans(archive, log),
      players,
      log,
    };
  }

  upgrade(incoming: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const { basePath } = this.settings;
    if (pathWithin(basePath, incoming.url ?? '') !== '/rooms') return false;
    // Node has taken its own listener away, and an error without one ends the process.
    socket.on('error', () => socket.destroy());
    try {
      if (this.#closed) refuse('unavailable', STOPPING);
      const caller = callerOf(incoming, this.settings);
      this.#sockets.handleUpgrade(incoming, socket, head, (opened) => this.#accept(opened, caller));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#services.log(`GET ${basePath}/rooms ${error.status} ${causeOf(error.cause ?? error)}`);
      turnAway(socket, error);
    }
    return true;
  }

  /** The pages come back: to another instance, or to hear that their room has ended. */
  close(): Promise<void> {
    return (this.#closed ??= this.#close());
  }

  #accept(socket: WebSocket, caller: Caller): void {
    const client = clientOf(caller.address);
    const handler = new SocketHandler(socket, caller, this.#services);
    this.#handlers.add(handler);
    socket.on('close', () => {
      this.#handlers.delete(handler);
      this.#count(client, -1);
    });
    if (this.#count(client, 1) > MOST_SOCKETS_A_CLIENT)
      handler.fault(new Refused('busy', `One address may have ${MOST_SOCKETS_A_CLIENT} sockets.`));
  }

  #count(client: string, change: number): number {
    const count = (this.#socketsByClient.get(client) ?? 0) + change;
    if (count > 0) this.#socketsByClient.set(client, count);
    else this.#socketsByClient.delete(client);
    return count;
  }

  #sweep(): void {
    if (this.#handlers.size === 0) return;
    this.#services.directory.sweep();
    for (const { connection } of this.#handlers) connection.sweep();
    void this.#services.bans
      .read()
      .then((bans) => this.#handlers.forEach((handler) => handler.checkBans(bans)));
  }

  async #close(): Promise<void> {
    clearInterval(this.#sweeping);
    const stopping = new Refused('unavailable', STOPPING);
    for (const { connection } of this.#handlers) connection.close(stopping);
    this.#services.directory.close(stopping);
    const deadline = setTimeout(
      () => this.#sockets.clients.forEach((socket) => socket.terminate()),
      GRACE_MS,
    );
    await new Promise((resolve) => this.#sockets.close(resolve));
    clearTimeout(deadline);
    await this.store.close();
  }
}
