// A real PgBouncer in transaction mode, before the tests' own PostgreSQL.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { locateOrInstall } from '../../scripts/programs.js';
import { ownerOf, query } from './postgres.js';
import { temporaryFolder } from './scoreboard.js';
import { until } from './until.js';

const pgbouncer = {
  title: 'PgBouncer',
  variable: 'PGBOUNCER_PATH',
  commands: ['pgbouncer'],
  places: ['/usr/sbin/pgbouncer'],
  debian: ['pgbouncer'],
};

/** Gives a function that makes a URL through it. */
export async function startPgBouncer(t, postgres, mostClients: number) {
  const folder = temporaryFolder();
  const port = await freePort();
  writeFileSync(join(folder, 'users.txt'), '"tetris" "secret"');
  const settings = `[databases]
* = host=127.0.0.1 port=${postgres.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
max_client_conn = ${mostClients}
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const server = spawn(locateOrInstall(pgbouncer), ['pgbouncer.ini'], {
    cwd: folder,
    ...ownerOf(folder),
    stdio: 'ignore',
  });
  t.after(() => server.kill('SIGKILL'));
  const urlOf = (database: string, password = 'secret') =>
    `postgres://tetris:${password}@127.0.0.1:${port}/${database}`;
  await until(() => query(urlOf('postgres'), 'SELECT 1').catch(() => false));
  return urlOf;
}
