#!/usr/bin/env node
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { readFlags, type Flags } from './command/flags.js';
import { HELP } from './command/help.js';
import { ignoreUpgrade } from './command/ignore-upgrade.js';
import { causeOf } from './refusal.js';
import { openScoreboard } from './scoreboard.js';

/** How long requests under way get after SIGTERM: less than the ten seconds that Docker allows. */
const GRACE_MS = 5000;
const REQUEST_TIMEOUT_MS = 60_000;
/** Room for a crowd that connects at once; the default of 511 makes the rest wait for a second try. */
const BACKLOG = 4096;

async function serve({ port, host, options, warnings }: Flags): Promise<void> {
  for (const warning of warnings) console.log(warning);
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const { scoreboard, closeRooms } = await openScoreboard(options);
  const listener = getRequestListener((request, { incoming }) =>
    scoreboard.fetch(request, incoming.socket.remoteAddress),
  );
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS },
    (request, response) => void listener(request, response),
  );
  if (options.rooms)
    server.on('upgrade', (request, socket, head) => {
      if (!scoreboard.upgrade(request, socket, head)) ignoreUpgrade(server, request, socket, head);
    });
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening').catch((cause: unknown) => {
      throw new Error(`Cannot listen there; try another --port or --host. ${causeOf(cause)}`, { cause });
    });
    const { port: taken } = server.address() as AddressInfo;
    const shown = host ?? '0.0.0.0';
    const origin = `http://${isIPv6(shown) ? `[${shown}]` : shown}:${taken}`;
    if (options.adminToken) console.log('The admin page is on, at /scores-admin');
    if (options.rooms) console.log('Rooms are on, at /rooms');
    console.log(`Serving scores at ${origin}/scores`);

    await stopped;
    // A kept-alive connection turns idle only once its answer is out.
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await Promise.all([once(server.close(), 'close'), closeRooms()]);
    clearInterval(sweep);
    clearTimeout(deadline);
  } finally {
    await scoreboard.close();
  }
}

async function main(): Promise<void> {
  // A log that nobody reads any more is no reason to stop serving.
  process.stdout.on('error', () => {});
  const flags = readFlags(process.argv.slice(2), process.env);
  if (flags.help) console.log(HELP);
  else await serve(flags);
}

main().catch((error: unknown) => {
  // `pg` leaves its socket open after a sign-in without a password, which would hold the process for a minute.
  process.stderr.write(`tetris-scoreboard: ${causeOf(error)}\nSee tetris-scoreboard --help.\n`, () =>
    process.exit(1),
  );
});
