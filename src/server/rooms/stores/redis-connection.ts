import { randomUUID } from 'node:crypto';
import type { createClient } from '@redis/client';
import { TOO_OLD, type RedisAddress } from './redis-address.js';
import { beat } from './redis-scripts.js';

const BEAT_MS = 1000;
/** Counted, not timed, so that a pause of this process does not count against Redis. */
const MOST_SILENT_BEATS = 3;

export type CreateClient = typeof createClient;

function clientOf(create: CreateClient, { url, servername }: RedisAddress) {
  const tls = url.startsWith('rediss:') ? { tls: true as const, servername } : {};
  return create({
    url,
    socket: { ...tls, reconnectStrategy: false },
    disableOfflineQueue: true,
    // The beat watches over all commands, which spares a timer for each.
    commandOptions: { timeout: undefined },
    maintNotifications: 'disabled',
  });
}

/**
 * A client for commands and one for messages, which last until the first trouble of either. Nothing is tried again
 * on them, so what is sent arrives in order and without holes, up to some point.
 */
export class RedisConnection {
  readonly #commands;
  readonly #messages;
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS);
  readonly #channel = `tetris:beat:${randomUUID()}`;
  /** Each channel's last change of listeners. The client loses a listener if two changes overlap. */
  readonly #changes = new Map<string, Promise<void>>();
  #silentBeats = 0;
  #isOpen = false;
  #hasEnded = false;
  #reject?: (error: unknown) => void;

  /** `onEnd` is called once, if it has opened, and before any command is rejected. */
  constructor(
    create: CreateClient,
    address: RedisAddress,
    private readonly onEnd: (error: unknown) => void,
  ) {
    this.#commands = clientOf(create, address).on('error', this.end);
    this.#messages = clientOf(create, address).on('error', this.end);
  }

  open(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#greet(resolve).catch(this.end);
    });
  }

  async #greet(resolve: () => void): Promise<void> {
    await Promise.all([this.#commands.connect(), this.#messages.connect()]);
    // Valkey says 7.2 or more.
    const { version, mode } = await this.send<{ version: string; mode: string }>(['HELLO']);
    if (parseInt(version) < 7) throw new Error(`Its version is ${version}. ${TOO_OLD}`);
    if (mode !== 'standalone')
      throw new Error(`It runs in ${mode} mode. Rooms need the address of one primary.`);
    await this.listen(this.#channel, () => (this.#silentBeats = 0));
    await this.send(beat(this.#channel));
    this.#silentBeats = 0;
    this.#isOpen = !this.#hasEnded;
    resolve();
  }

  send<Reply>(command: string[]): Promise<Reply> {
    return this.#commands.sendCommand<Reply>(command).catch(this.#fail);
  }

  listen(channel: string, listener: (message: string) => void): Promise<void> {
    return this.#change(channel, () => this.#messages.sSubscribe(channel, listener));
  }

  unlisten(channel: string, listener: (message: string) => void): void {
    this.#change(channel, () => this.#messages.sUnsubscribe(channel, listener)).catch(this.end);
  }

  #change(channel: string, change: () => Promise<void>): Promise<void> {
    const changed = (this.#changes.get(channel) ?? Promise.resolve())
      .then(() => (this.#hasEnded ? Promise.reject(new Error('The connection has ended.')) : change()))
      .catch(this.#fail)
      .finally(() => this.#changes.get(channel) === changed && this.#changes.delete(channel));
    this.#changes.set(channel, changed);
    return changed;
  }

  /** Waits for what was sent. */
  async close(): Promise<void> {
    if (this.#isOpen) await this.send(['PING']).catch(this.end);
    this.end(new Error('It was closed.'));
  }

  readonly end = (error: unknown): void => {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    clearInterval(this.#timer);
    if (this.#isOpen) this.onEnd(error);
    this.#isOpen = false;
    this.#reject?.(error);
    this.#commands.destroy();
    this.#messages.destroy();
  };

  /** A refusal ends it too: after a failover, the old primary may stay connected and refuse every write. */
  readonly #fail = (error: unknown): never => {
    this.end(error);
    throw error;
  };

  #beat(): void {
    if (++this.#silentBeats > MOST_SILENT_BEATS)
      this.end(new Error(`It has not answered for ${(MOST_SILENT_BEATS * BEAT_MS) / 1000} seconds.`));
    else if (this.#isOpen) this.send(beat(this.#channel)).catch(this.end);
  }
}
