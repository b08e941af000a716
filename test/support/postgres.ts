// A real PostgreSQL of the tests' own, in a temporary folder on a free loopback port.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../scripts/free-port.js';
import { locateOrInstall } from '../../scripts/programs.js';
import { temporaryFolder } from './scoreboard.js';
import { until } from './until.js';

const DEBIAN = '/usr/lib/postgresql';

const initdb = {
  title: "PostgreSQL's initdb",
  variable: 'INITDB_PATH',
  commands: ['initdb'],
  debian: ['postgresql'],
  // A getter, since the folder appears with the installation.
  get places() {
    return existsSync(DEBIAN)
      ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin/initdb'))
      : [];
  },
};

/** PostgreSQL refuses to run as root. */
export function ownerOf(folder: string) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' })),
  );
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

export async function startPostgres() {
  const programs = dirname(realpathSync(locateOrInstall(initdb)));
  const folder = temporaryFolder();
  const options = { cwd: folder, ...ownerOf(folder) };
  const port = await freePort();
  const urlOf = (database: string) => `postgres://tetris@127.0.0.1:${port}/${database}`;
  const setUp = ['-D', folder, '-U', 'tetris', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);

  let stopRunning = async () => {};
  async function start() {
    const args = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''];
    const server = spawn(join(programs, 'postgres'), args, { ...options, stdio: 'ignore' });
    const exited = once(server, 'exit');
    // SIGQUIT stops it as a crash would, without a checkpoint.
    const quit = () => server.kill('SIGQUIT');
    process.prependListener('exit', quit);
    stopRunning = async () => {
      process.off('exit', quit);
      quit();
      await exited;
    };
    await until(() => query(urlOf('postgres'), 'SELECT 1').catch(() => false), 60_000);
  }

  let databases = 0;
  async function createDatabase() {
    const name = `scores_${++databases}`;
    await query(urlOf('postgres'), `CREATE DATABASE ${name}`);
    return urlOf(name);
  }

  await start();
  return { start, stop: () => stopRunning(), createDatabase, urlOf, folder, programs, port };
}

export const fixtureOf = (version: number) =>
  readFileSync(new URL(`../fixtures/server/postgres-v${version}.sql`, import.meta.url), 'utf8');

/** As the manual gives them. */
export const documentedGrants = (role: string) =>
  readFileSync(new URL('../../docs/server.md', import.meta.url), 'utf8')
    .match(/^GRANT [^;]+;/gm)!
    .join('')
    .replaceAll('TO scoreboard', `TO ${role}`);
