import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { contestContract } from './contest-contract.js';
import {
  assertHoldsContestFixture,
  assertHoldsFixture,
  assertHoldsModeratedFixture,
  assertKeepsUpgradedEntries,
  assertRefused,
  openScoreboard,
  storageContract,
} from './contract.js';
import { keepingContract } from './keeping-contract.js';
import { modelContract } from './model-contract.js';
import { moderationContract } from './moderation-contract.js';

const FIXTURE = new URL('../fixtures/server/folder-v1', import.meta.url);
const VERSION_FILE = `${'0'.repeat(32)}.json`;
const filesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('lock-'));
const entriesIn = (data) =>
  readdirSync(join(data, 'entries'))
    .filter((name) => name !== 'policy')
    .map((name) => join(data, 'entries', name));

function copyOfFixture(fixture = FIXTURE) {
  const data = temporaryFolder();
  cpSync(fixture, data, { recursive: true });
  return data;
}

describe('scores in a folder', () => {
  storageContract(() => ({ data: temporaryFolder() }));
  contestContract(() => ({ data: temporaryFolder() }));
  keepingContract(() => ({ data: temporaryFolder() }));
  moderationContract(() => ({ data: temporaryFolder() }));
  modelContract(() => ({ data: temporaryFolder() }));

  it('opens a folder of version 1', async (t) => {
    await assertHoldsFixture(t, { data: copyOfFixture() });
  });

  it('pushes out no entry of an earlier version', async (t) => {
    await assertKeepsUpgradedEntries(t, { data: copyOfFixture() });
  });

  it('opens a folder of version 2', async (t) => {
    await assertHoldsContestFixture(t, { data: copyOfFixture(new URL('folder-v2', FIXTURE)) });
  });

  it('opens a folder of version 3', async (t) => {
    await assertHoldsModeratedFixture(t, { data: copyOfFixture(new URL('folder-v3', FIXTURE)) });
  });

  it(
    'closes its files to other users, also those of an earlier version',
    { skip: process.platform === 'win32' },
    async (t) => {
      for (const data of [
        join(temporaryFolder(), 'new'),
        copyOfFixture(),
        copyOfFixture(new URL('folder-v2', FIXTURE)),
      ]) {
        const board = await openScoreboard(t, { data });
        for (const id of ['a', 'b']) await board.post(submission(id));
        await board.remove('a');
        await board.ban({ name: 'Eve' });
        await board.close();
        const open = ['.', ...readdirSync(data, { recursive: true })].filter(
          (name) => statSync(join(data, name)).mode & 0o077,
        );
        assert.deepEqual(open, []);
      }
    },
  );

  it('takes in the entry files of a backup, and keeps its own', async (t) => {
    const data = temporaryFolder();
    const options = { data, categories: ['arcade;seed=cup'] };
    const before = await openScoreboard(t, options);
    await before.post(submission('own', { options: { seed: 'cup' }, pieces: 4 }));
    await before.close();
    cpSync(FIXTURE, data, { recursive: true });
    assert.deepEqual(await (await openScoreboard(t, options)).ids('arcade;seed=cup'), ['own', 'fixture']);
  });

  it('reads a table at its first use and not at the start, and leaves a damaged entry in place', async (t) => {
    const data = temporaryFolder();
    const before = await openScoreboard(t, { data });
    for (const id of ['a', 'b']) await before.post(submission(id));
    await before.close();
    writeFileSync(entriesIn(data)[0], '{"version":2,');

    const board = await openScoreboard(t, { data });
    const skipped = () => board.log.filter((line) => line.startsWith('Skipped')).length;
    assert.deepEqual(
      [(await board.call('/health')).status, await board.ids('modern'), skipped()],
      [200, [], 0],
    );
    assert.deepEqual([(await board.ids()).length, skipped(), entriesIn(data).length], [1, 1, 2]);
  });

  it('does not start on a folder of a later version', async (t) => {
    const data = temporaryFolder();
    writeFileSync(join(data, VERSION_FILE), '{"version":4}');
    await assert.rejects(openScoreboard(t, { data }), /has version 4.*Upgrade/);
  });

  it('does not start on files of a later version', async (t) => {
    const data = copyOfFixture();
    writeFileSync(join(data, filesIn(data)[0]), '{"version":4}');
    await assert.rejects(openScoreboard(t, { data }), /has version 4.*Upgrade/);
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
    assert.deepEqual(filesIn(data).sort(), [
      VERSION_FILE,
      broken,
      empty,
      'entries',
      'notes.txt',
      'tables',
      'tables.seal',
    ]);
    assert.deepEqual(readdirSync(join(data, 'entries')), [...readdirSync(FIXTURE), 'policy']);
  });

  it('stores a hash of the key, never the key', async (t) => {
    const data = temporaryFolder();
    await (await openScoreboard(t, { data })).post(submission('a'));
    const text = readFileSync(entriesIn(data)[0], 'utf8');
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
      assertRefused(await first.post(submission('late')), '503 unavailable', /stopping/);
      assert.deepEqual(readdirSync(data), [VERSION_FILE, 'entries', 'tables', 'tables.seal']);
      assert.deepEqual(await (await openScoreboard(t, { data })).ids(), []);
    });
  }

  it('never lets two servers that start at once both have the folder', async (t) => {
    const data = temporaryFolder();
    const starts = await Promise.allSettled([1, 2, 3, 4].map(() => openScoreboard(t, { data })));
    assert.ok(starts.filter(({ status }) => status === 'fulfilled').length <= 1);
  });

  it('warns of an option that it does not know', async (t) => {
    const { log } = await openScoreboard(t, { data: temporaryFolder(), bestperplayer: true });
    assert.match(log.join(), /bestperplayer is ignored.*bestPerPlayer/);
  });

  it('answers 503 and lists nothing that it could not write', async (t) => {
    const data = temporaryFolder();
    const board = await openScoreboard(t, { data });
    rmSync(data, { recursive: true });
    assertRefused(await board.post(submission('a')), '503 unavailable', /storage/);
    assert.match(board.log.at(-1)!, /503 .*ENOENT/);
    assert.equal((await board.call('/health')).status, 503);
    assert.equal((await board.call('')).status, 503);
    mkdirSync(data);
    assert.equal((await board.post(submission('a'))).status, 201);
  });
});
