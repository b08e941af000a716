// Folders and databases that hold many entries. They are written directly, which is far quicker than playing them.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { startPostgres } from '../../test/support/postgres.js';
import { temporaryFolder } from '../../test/support/scoreboard.js';
import { drops } from '../../test/support/submissions.js';
import { start, type Build } from './harness.js';

const { replay, key, ...SAMPLE } = drops('sample', 1);
const digest = (text: string) => createHash('sha256').update(text).digest('hex');

function scoreOf(fields, arrival: number) {
  return {
    entry: { ...SAMPLE, ...fields },
    replay,
    keyHash: digest(key),
    fingerprint: digest(fields.id),
    arrival,
  };
}

/** One start and stop, which files the entries of a folder and makes the tables of a database. */
const prepare = async (build: Build, flags: string[]) => (await start(build, ...flags)).stop();

/** `create` gives the flags for a new storage of that build's, with those entries. */
export const folders = () => ({
  name: 'files',
  async create(build: Build, entries = []) {
    const data = temporaryFolder();
    for (const score of entries.map(scoreOf)) {
      const name = `${digest(score.entry.id).slice(0, 32)}.json`;
      writeFileSync(join(data, name), JSON.stringify({ version: 2, ...score }));
    }
    await prepare(build, ['--data', data]);
    return ['--data', data];
  },
  async stop() {},
});

const INSERT = `INSERT INTO tetris_scores (id, category, standing, date, arrival, entry, replay, key_hash, fingerprint)
  SELECT entry->>'id', entry->>'category', -(entry->>'score')::int, (entry->>'date')::timestamptz, arrival,
         entry, replay, "keyHash", fingerprint
  FROM json_to_recordset($1) AS given (entry json, replay json, "keyHash" text, fingerprint text, arrival int)`;

export async function databases() {
  const postgres = await startPostgres();
  async function create(build: Build, entries = []) {
    const url = await postgres.createDatabase();
    await prepare(build, ['--database', url]);
    const client = new pg.Client(url);
    await client.connect();
    const scores = entries.map(scoreOf);
    while (scores.length > 0) await client.query(INSERT, [JSON.stringify(scores.splice(0, 1000))]);
    await client.query('VACUUM ANALYZE');
    await client.end();
    return ['--database', url];
  }
  return { name: 'PostgreSQL', create, stop: postgres.stop };
}
