// A bad network on loopback: a TCP proxy in front of one or several of the tests' own servers.
//
//   const proxy = await startProxy([one.url, two.url], { delayMs: 200 });
//   const bot = await roomBot(`${proxy.origin}/rooms`);
//   proxy.cut();
//   await proxy.close();
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Line {
  /** Each way. */
  delayMs?: number;
  /** Towards the server, if that differs. */
  upMs?: number;
  /** Each way, for each socket. */
  bytesASecond?: number;
}

/** One direction of a connection. It keeps the order, and a close comes after the bytes before it. */
function carry(from: Socket, to: Socket, delayMs: number, bytesASecond: number, isHeld: () => boolean) {
  const queue: { dueAt: number; bytes?: Buffer }[] = [];
  let timer: NodeJS.Timeout | undefined;
  let sentAt = 0;

  function deliver() {
    clearTimeout(timer);
    if (isHeld() || to.destroyed) return;
    while (queue[0]?.dueAt <= performance.now()) {
      const { bytes } = queue.shift()!;
      if (bytes) to.write(bytes);
      else to.destroySoon();
    }
    if (queue.length) timer = setTimeout(deliver, queue[0].dueAt - performance.now());
  }
  function add(bytes?: Buffer) {
    sentAt = Math.max(sentAt, performance.now()) + (1000 * (bytes?.length ?? 0)) / bytesASecond;
    if (queue.push({ dueAt: sentAt + delayMs, bytes }) === 1) deliver();
  }

  from.on('data', add).on('error', () => {});
  from.on('close', () => add());
  return deliver;
}

/** New connections go to the `servers` in turn, whether those are alive or not. Only a URL's port counts. */
export async function startProxy(
  servers: string[],
  { delayMs = 0, upMs = delayMs, bytesASecond = Infinity }: Line = {},
) {
  const connections = new Set<{ near: Socket; far: Socket; flows: (() => void)[]; isDead: boolean }>();
  let state: 'open' | 'silent' | 'refusing' = 'open';
  let [attempts, turn] = [0, 0];

  const listener = createServer({ noDelay: true }, (near) => {
    attempts++;
    if (state === 'refusing') return void near.resetAndDestroy();
    const port = Number(new URL(servers[turn++ % servers.length]).port);
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    const connection = { near, far, flows: [], isDead: false };
    const isHeld = () => state === 'silent' || connection.isDead;
    connection.flows.push(
      carry(near, far, upMs, bytesASecond, isHeld),
      carry(far, near, delayMs, bytesASecond, isHeld),
    );
    connections.add(connection);
    for (const socket of [near, far])
      socket.on('close', () => near.destroyed && far.destroyed && connections.delete(connection));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  /** Breaks every connection, and loses what is on its way. */
  function cut() {
    for (const { near, far } of connections) for (const socket of [near, far]) socket.destroy();
  }

  return {
    origin: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    /** How many connections have been asked for. */
    get attempts() {
      return attempts;
    },
    /** How many are open on the clients' side. */
    get sockets() {
      return [...connections].filter(({ near }) => !near.destroyed).length;
    },
    cut,
    /** Until `mend`, connections look open and nothing passes, not even a close. Then all of it comes at once. */
    silence: () => void (state = 'silent'),
    /** The present connections stay silent for good, as when a phone has changed its network. */
    strand: () => connections.forEach((connection) => (connection.isDead = true)),
    /** Cuts, and turns new connections away until `mend`. */
    refuse() {
      state = 'refusing';
      cut();
    },
    mend() {
      state = 'open';
      for (const { flows } of connections) flows.forEach((flow) => flow());
    },
    async close() {
      cut();
      await new Promise((resolve) => listener.close(resolve));
    },
  };
}

export type SlowProxy = Awaited<ReturnType<typeof startProxy>>;
