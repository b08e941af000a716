import ipaddr from 'ipaddr.js';
import type { Pool } from 'pg';

/** The server gives up first: a client that only stops waiting would leave its backend behind. */
export const STATEMENT_TIMEOUT_MS = 4000;
export const CLIENT_PATIENCE_MS = 1000;

function isOnThisHost(host: string): boolean {
  if (ipaddr.isValid(host)) return ipaddr.process(host).range() === 'loopback';
  return host.toLowerCase() === 'localhost' || host.startsWith('/');
}

/** `location` names the database, without its password. */
export async function createPool(connectionString: string): Promise<{ pool: Pool; location: string }> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new Error('The database must be a URL that starts with postgres://.');
  }
  const { default: pg } = await import('pg').catch((cause: unknown) => {
    throw new Error('PostgreSQL needs the package pg, which could not be loaded. Run: npm install pg', {
      cause,
    });
  });
  // A client that never connects, to read the URL and the PG variables as `pg` does.
  const { host, port, user, database, ssl } = new pg.Client({ connectionString });
  const pool = new pg.Pool({
    connectionString,
    // What the URL says comes first.
    ssl: ssl || !isOnThisHost(host),
    // Together shorter than the widget's own timeout, so that it hears the 503.
    connectionTimeoutMillis: 3000,
    query_timeout: STATEMENT_TIMEOUT_MS + CLIENT_PATIENCE_MS,
  });
  // A lost connection also fails its query, and is reported there. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { pool, location: `the database postgres://${user}@${host}:${port}/${database}` };
}
