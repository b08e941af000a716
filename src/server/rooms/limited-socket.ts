import type { WebSocket } from 'ws';
import type { RoomRefusal, ServerMessage } from '../../rooms/protocol.js';
import { MOST_BYTES, MOST_MESSAGES, MOST_UNREAD_BYTES, PATIENCE_MS, RATE_MS, SWEEP_MS } from './limits.js';
import { Refused } from './refused.js';

const AS_TEXT = { binary: false };

export const encode = (message: ServerMessage): Buffer => Buffer.from(JSON.stringify(message));

export interface Listener {
  message(text: string): void;
  /** The socket has gone past a limit. */
  fault(refused: Refused): void;
  /** Called once, as soon as either side begins to close. */
  end(): void;
}

/** One socket, held to its limits. It counts sweeps and not time, so a server's own stall is held against nobody. */
export class LimitedSocket {
  #isOpen = true;
  #hasSpoken = false;
  #sweeps = 0;
  #heardAtSweep = 0;
  #messages = 0;
  #bytes = 0;
  #mostUnread = MOST_UNREAD_BYTES;

  constructor(
    private readonly socket: WebSocket,
    private readonly listener: Listener,
  ) {
    socket.on('message', (data: Buffer, isBinary) => {
      if (!this.#hear(data.length)) return;
      this.#hasSpoken = true;
      if (isBinary) listener.fault(new Refused('malformed', 'A message must be text, not binary.'));
      else listener.message(data.toString());
    });
    socket.on('ping', () => this.#hear()).on('pong', () => this.#hear());
    // `ws` has sent its close code by then, as for a message that is too large.
    socket.on('error', (error) => listener.fault(new Refused('malformed', error.message, error)));
    socket.on('close', () => this.close());
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  welcome(message: Buffer): void {
    this.#mostUnread += message.length;
    this.send(message);
  }

  send(message: Buffer): void {
    if (this.socket.bufferedAmount <= this.#mostUnread) this.socket.send(message, AS_TEXT);
    else
      this.listener.fault(new Refused('rate', `The socket has left over ${MOST_UNREAD_BYTES} bytes unread.`));
  }

  tell({ code, message }: RoomRefusal): void {
    this.socket.send(encode({ type: 'refused', code, message }), AS_TEXT);
  }

  close(refusal?: RoomRefusal): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    if (refusal) this.tell(refusal);
    this.socket.close(1000, refusal?.code);
    this.listener.end();
  }

  sweep(): void {
    const silentMs = (++this.#sweeps - this.#heardAtSweep) * SWEEP_MS;
    if (this.#sweeps % (RATE_MS / SWEEP_MS) === 0) this.#messages = this.#bytes = 0;
    if (this.#isOpen && !this.#hasSpoken && this.#sweeps * SWEEP_MS >= PATIENCE_MS)
      this.listener.fault(new Refused('unavailable', `No hello came within ${PATIENCE_MS / 1000} s.`));
    // Also one that does not answer our close.
    if (silentMs >= PATIENCE_MS) this.socket.terminate();
    else if (silentMs > SWEEP_MS) this.socket.ping();
  }

  /** Whether the socket may go on. */
  #hear(bytes = 0): boolean {
    if (!this.#isOpen) return false;
    this.#heardAtSweep = this.#sweeps;
    if (++this.#messages > MOST_MESSAGES || (this.#bytes += bytes) > MOST_BYTES)
      this.listener.fault(
        new Refused(
          'rate',
          `A socket may send ${MOST_MESSAGES} messages or ${MOST_BYTES} bytes in ${RATE_MS / 1000} s.`,
        ),
      );
    return this.#isOpen;
  }
}
