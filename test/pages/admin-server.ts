// The built server under a prefix, for the tests of its admin page.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import express from 'express';
import { cleanName } from '../../src/scores/model/entry.js';
import { hashOf } from '../../src/server/archive/folder/formats.js';
import { DIST } from '../support/pages.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { drops, submission } from '../support/submissions.js';

export const TOKEN = 'a-long-token-for-the-tests';

/** It stops when the test ends. */
export async function startServer(t: TestContext, options = {}) {
  const { createScoreboard } = await import(pathToFileURL(join(DIST, 'server.js')).href);
  const scoreboard = await createScoreboard({
    data: temporaryFolder(),
    adminToken: TOKEN,
    rateLimit: 1000,
    log() {},
    ...options,
  });
  const server = express().use('/api/tetris', scoreboard.middleware).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => {
    server.close().closeAllConnections();
    return scoreboard.close();
  });
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/tetris`;
  const client = clientOf(`${base}/scores`);
  async function add(entry: unknown, headers = {}) {
    const { status, body } = await client.post(entry, headers);
    assert.ok(status < 300, body.detail);
  }
  return { ...client, base, add };
}

export const MARKUP = '<img src=x onerror=f()>';
export const BACKWARDS = '\u2069\u202Eمرحبا';
export const WIDE = 'W'.repeat(24);
export const NAMES = ['Ada', MARKUP, BACKWARDS, WIDE, 'No name'];
export const RACE = 'modern;goal=lines:1';

export async function serverWithScores(t: TestContext) {
  const data = temporaryFolder();
  const server = await startServer(t, { data, categories: ['arcade', RACE], periods: ['week'] });
  for (const [place, name] of ['Ada', MARKUP, BACKWARDS, WIDE, ''].entries())
    await server.add(drops(`game-${place}`, 9 - place, { name }));
  await server.add(
    submission('race', { name: 'Bo', pieces: 99, options: { rules: 'modern', goal: 'lines:1' } }),
  );
  // Only an entry of 0.1.0 can have a name with direction controls.
  const file = join(data, 'entries', `${hashOf('game-2')}.json`);
  const text = readFileSync(file, 'utf8').replace(cleanName(BACKWARDS), BACKWARDS);
  // The server sees a change by the folder's time, which moves in steps.
  await setTimeout(20);
  rmSync(file);
  writeFileSync(file, text);
  return server;
}
