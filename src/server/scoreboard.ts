import { Moderation } from './admin/moderation.js';
import { FolderArchive } from './archive/folder/folder-archive.js';
import { PostgresArchive } from './archive/postgres/postgres-archive.js';
import type { Call } from './http/call.js';
import { createMiddleware } from './http/middleware.js';
import { pathWithin } from './http/paths.js';
import { createRoutes } from './http/routes.js';
import { DEFAULTS, type Scoreboard, type ScoreboardOptions } from './options.js';
import { Refusal } from './refusal.js';
import { startRetention } from './retention.js';
import { MemoryStore } from './rooms/stores/memory-store.js';
import { RedisStore } from './rooms/stores/redis-store.js';
import { RoomServer } from './rooms/room-server.js';
import { readSettings } from './settings.js';

const stopping = () => new Refusal('unavailable', 'The score server is stopping.', { 'retry-after': '5' });

async function openRoomStore({ rooms, redis }: ScoreboardOptions, log: (line: string) => void) {
  if (rooms) return redis === undefined ? new MemoryStore() : RedisStore.open(redis, log);
}

/** Puts the server together. The command closes the rooms first, since their sockets would hold up its stop. */
export async function openScoreboard(
  options: ScoreboardOptions,
): Promise<{ scoreboard: Scoreboard; closeRooms: () => Promise<void> }> {
  const settings = readSettings(options);
  const { contest, basePath, log } = settings;
  const archive = await (options.database === undefined
    ? FolderArchive.open(options.data ?? DEFAULTS.data, contest, log)
    : PostgresArchive.open(options.database, contest, log));
  log(`Keeping scores in ${archive.location}`);
  const store = await openRoomStore(options, log).catch(async (error: unknown) => {
    await archive.close();
    throw error;
  });
  if (store) log(`Keeping rooms in ${store.location}`);
  const rooms = store && new RoomServer(settings, store, archive);
  const closeRooms = async () => rooms?.close();
  const moderation = new Moderation(archive, contest);
  const routes = createRoutes(settings, archive, moderation);
  const stopRetention = contest.retainDays ? startRetention(archive, log) : async () => {};

  // Once it is closed, the folder may be another server's.
  let closed: Promise<void> | undefined;
  const answer = async (call: Call) => (closed ? stopping().toResponse() : routes.fetch(call.request, call));
  const whileOpen = <Result>(task: () => Promise<Result>) => (closed ? Promise.reject(stopping()) : task());

  const scoreboard: Scoreboard = {
    fetch: (request, address) =>
      answer({
        request,
        path: pathWithin(basePath, request.url) ?? '/',
        // Some hosts pass an object of their own as the second argument.
        address: typeof address === 'string' ? address : '',
      }),
    middleware: createMiddleware(settings, answer),
    upgrade: (request, socket, head) => !!rooms?.upgrade(request, socket, head),
    entries: (table) => whileOpen(() => moderation.entries(table)),
    remove: (id) => whileOpen(() => moderation.remove(id)),
    ban: (request) => whileOpen(() => moderation.ban(request)),
    unban: (id) => whileOpen(() => moderation.unban(id)),
    close: () => (closed ??= Promise.all([stopRetention(), closeRooms()]).then(() => archive.close())),
  };
  return { scoreboard, closeRooms };
}
