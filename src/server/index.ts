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
import { readSettings } from './settings.js';

export type { Scoreboard, ScoreboardOptions };

const stopping = () => new Refusal('unavailable', 'The score server is stopping.', { 'retry-after': '5' });

/** Opens the folder or the database, and gives handlers that check every score by its replay. */
export async function createScoreboard(options: ScoreboardOptions = {}): Promise<Scoreboard> {
  const settings = readSettings(options);
  const { contest, basePath, log } = settings;
  const archive = await (options.database === undefined
    ? FolderArchive.open(options.data ?? DEFAULTS.data, contest, log)
    : PostgresArchive.open(options.database, contest, log));
  log(`Keeping scores in ${archive.location}`);
  const moderation = new Moderation(archive, contest);
  const routes = createRoutes(settings, archive, moderation);
  const stopRetention = contest.retainDays ? startRetention(archive, log) : async () => {};

  // Once it is closed, the folder may be another server's.
  let closed: Promise<void> | undefined;
  const answer = async (call: Call) => (closed ? stopping().toResponse() : routes.fetch(call.request, call));
  const whileOpen = <Result>(task: () => Promise<Result>) => (closed ? Promise.reject(stopping()) : task());

  return {
    fetch: (request, address) =>
      answer({
        request,
        path: pathWithin(basePath, request.url) ?? '/',
        // Some hosts pass an object of their own as the second argument.
        address: typeof address === 'string' ? address : '',
      }),
    middleware: createMiddleware(settings, answer),
    entries: (table) => whileOpen(() => moderation.entries(table)),
    remove: (id) => whileOpen(() => moderation.remove(id)),
    ban: (request) => whileOpen(() => moderation.ban(request)),
    unban: (id) => whileOpen(() => moderation.unban(id)),
    close: () => (closed ??= stopRetention().then(() => archive.close())),
  };
}
