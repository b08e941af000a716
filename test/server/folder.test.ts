import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { assertHoldsFixture, assertRefused, openScoreboard, storageContract } from './contract.js';

const FIXTURE = new URL('../fixtures/server/folder-v1', import.meta.url);
const filesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('lock-'));

function copyOfFixture() {
  const data = temporaryFolder();
  cpSync(FIXTURE, data, { recursive: true });
  return data;
}

describe('scores in a folder', () => {
  storageContract(() => ({ data: temporaryFolder() }));

  it('opens a folder of version 1', async (t) => {
    await assertHoldsFixture(
      await openScoreboard(t, { data: copyOfFixture(), categories: ['arcade;seed=cup'] }),
    );
  });

  it('does not start on files of a later version', async (t) => {
    const data = copyOfFixture();
    writeFileSync(join(data, filesIn(data)[0]), '{"version":2}');
    await assert.rejects(openScoreboard(t, { data }), /has version 2.*Upgrade/);
    assert.equal(readdirSync(data).length, 1);
  });

  it('skips and reports an unreadable file, leaves it, and clears a half-written one', async (t) => {
    const data = copyOfFixture();
    const [broken, empty, partial] = ['a', 'b', 'c'].map((letter) => `${letter.repeat(32)}.json`);
    const files = {
      [broken]: '{"version":1,',
      [empty]: 'null',
      [`${partial}.tmp`]: '{',
      'notes.txt': 'mine',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(data, name), text);
    const board = await openScoreboard(t, { data });
    assert.equal(board.log.filter((line) => line.startsWith('Skipped')).length, 2);
    assert.deepEqual(await board.ids('arcade;seed=cup'), ['fixture']);
    assert.deepEqual(filesIn(data).sort(), [...readdirSync(FIXTURE), broken, empty, 'notes.txt'].sort());
  });

  it('stores a hash of the key, never the key', async (t) => {
    const data = temporaryFolder();
    await (await openScoreboard(t, { data })).post(submission('a'));
    const text = readFileSync(join(data, filesIn(data)[0]), 'utf8');
    assert.match(text, /"keyHash":"[0-9a-f]{64}"/);
    assert.doesNotMatch(text, /key-of-a/);
  });

  for (const [kind, below] of [
    ['short', 'scores'],
    ['very long', 'scores'.repeat(30)],
  ]) {
    it(`refuses a held folder with a ${kind} path, until it is let go`, async (t) => {
      const data = join(temporaryFolder(), below);
      const first = await openScoreboard(t, { data });
      await assert.rejects(openScoreboard(t, { data }), /Another running server holds/);
      await assert.rejects(openScoreboard(t, { data }), /Another running server holds/);
      await first.close();
      assertRefused(await first.post(submission('late')), 503, /stopping/);
      assert.deepEqual(readdirSync(data), []);
      assert.deepEqual(await (await openScoreboard(t, { data })).ids(), []);
    });
  }

  it('never lets two servers that start at once both have the folder', async (t) => {
    const data = temporaryFolder();
    const starts = await Promise.allSettled([1, 2, 3, 4].map(() => openScoreboard(t, { data })));
    assert.ok(starts.filter(({ status }) => status === 'fulfilled').length <= 1);
  });

  it('answers 503 and lists nothing that it could not write', async (t) => {
    const data = temporaryFolder();
    const board = await openScoreboard(t, { data });
    rmSync(data, { recursive: true });
    assertRefused(await board.post(submission('a')), 503, /storage/);
    assert.match(board.log.at(-1)!, /503 .*ENOENT/);
    assert.equal((await board.call('/health')).status, 503);
    assert.deepEqual(await board.ids(), []);
    mkdirSync(data);
    assert.equal((await board.post(submission('a'))).status, 201);
  });
});
