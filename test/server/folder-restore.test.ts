// Whatever is done to a folder, its lists are those of the files in entries/.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { until } from '../support/until.js';
import { game } from './contest-contract.js';
import { openScoreboard } from './contract.js';

const copy = (from, to, options = {}) => cpSync(from, to, { recursive: true, ...options });
const indexesIn = (data) => readdirSync(join(data, 'tables')).map((name) => join(data, 'tables', name));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
const hasIndexed = ({ log }) => log.some((line) => line.startsWith('Indexed'));

/** Two tables, with a deleted entry and a ban. */
async function usedFolder(t) {
  const data = temporaryFolder();
  const board = await openScoreboard(t, { data });
  const modern = submission('m', { options: { rules: 'modern' } });
  for (const entry of [
    game('a', 3, 'Ada'),
    game('b', 2),
    game('gone', 4, 'Forgotten'),
    game('e', 5, 'Eve'),
    modern,
  ])
    await board.post(entry);
  await board.remove('gone');
  await board.ban({ name: 'Eve' });
  await board.close();
  return data;
}

async function assertWhole(board) {
  assert.deepEqual([await board.ids(), await board.ids('modern')], [['a', 'b'], ['m']]);
  assert.equal((await board.post(game('gone', 4))).status, 410);
}

async function emptyFolder(t) {
  const data = temporaryFolder();
  await (await openScoreboard(t, { data })).close();
  return data;
}

describe('a folder', () => {
  const restores = {
    'entries/ alone': (from, to) => copy(join(from, 'entries'), join(to, 'entries')),
    'the files of entries/ at its top': (from, to) => copy(join(from, 'entries'), to),
    'a copy that keeps the times': (from, to) => copy(from, to, { preserveTimestamps: true }),
    'a copy without the indexes': (from, to) =>
      copy(from, to, { filter: (path) => !path.endsWith('.index') }),
  };
  for (const [title, restore] of Object.entries(restores)) {
    it(`is whole after a restore of ${title}, into a new folder or a used one`, async (t) => {
      const backup = await usedFolder(t);
      for (const data of [temporaryFolder(), await emptyFolder(t)]) {
        restore(backup, data);
        await assertWhole(await openScoreboard(t, { data }));
      }
    });
  }

  const damages = {
    'is gone': (data) => rmSync(join(data, 'tables'), { recursive: true }),
    'lacks a table': (data) => rmSync(indexesIn(data)[0]),
    'is cut short': (data) => indexesIn(data).forEach((path) => truncateSync(path, 40)),
    'is emptied': (data) => indexesIn(data).forEach((path) => truncateSync(path, 0)),
  };
  for (const [title, damage] of Object.entries(damages)) {
    it(`is whole if its index ${title}`, async (t) => {
      const data = await usedFolder(t);
      damage(data);
      await assertWhole(await openScoreboard(t, { data }));
    });
  }

  it('follows a restore under a running server', async (t) => {
    const backup = await usedFolder(t);
    const data = temporaryFolder();
    const board = await openScoreboard(t, { data });
    assert.deepEqual(await board.ids(), []);
    copy(join(backup, 'entries'), join(data, 'entries'));
    await assertWhole(board);
  });

  it('lists an entry as its file has it after an edit in place', async (t) => {
    const data = await usedFolder(t);
    for (const path of filesIn(join(data, 'entries')))
      writeFileSync(path, readFileSync(path, 'utf8').replace('"Ada"', '"Grace"'));
    assert.equal((await (await openScoreboard(t, { data })).list())[0].name, 'Grace');
  });

  it('has the flags of a backup of entries alone, also in a folder that has served narrower ones', async (t) => {
    const data = temporaryFolder();
    await (await openScoreboard(t, { data, keep: 1 })).close();
    copy(join(await usedFolder(t), 'entries'), join(data, 'entries'));
    const board = await openScoreboard(t, { data, keep: 1 });
    await board.post(game('new', 9));
    await board.close();
    assert.deepEqual(await (await openScoreboard(t, { data })).ids(), ['new', 'a', 'b']);
  });

  it('keeps its later bans and deletions when a backup is copied in', async (t) => {
    const [data, backup] = [await usedFolder(t), temporaryFolder()];
    copy(join(data, 'entries'), backup);
    const board = await openScoreboard(t, { data });
    await board.remove('b');
    await board.ban({ name: 'Ada' });
    copy(backup, join(data, 'entries'));
    assert.deepEqual([await board.ids(), (await board.post(game('b', 2))).status], [[], 410]);
  });

  it('takes no write that was still under way when it closed', async (t) => {
    const data = temporaryFolder();
    let signIn;
    const board = await openScoreboard(t, { data, identify: () => new Promise((done) => (signIn = done)) });
    const answer = board.post(game('late', 1));
    await until(() => signIn);
    await board.close();
    signIn({ id: 7, name: 'Ada' });
    assert.equal((await answer).status, 503);
    assert.deepEqual(await (await openScoreboard(t, { data })).ids(), []);
  });

  it('has no trace of the name of a deleted entry', async (t) => {
    const data = await usedFolder(t);
    const text = filesIn(data)
      .map((path) => readFileSync(path, 'utf8'))
      .join();
    assert.deepEqual([text.includes('Ada'), text.includes('Forgotten')], [true, false]);
  });

  it('does not start with bans that it cannot read', async (t) => {
    const data = await usedFolder(t);
    writeFileSync(
      filesIn(data).find((path) => /ban-\w+\.json$/.test(path)),
      '{',
    );
    await assert.rejects(openScoreboard(t, { data }), /ban-\w+\.json is not JSON/);
  });

  it('reads no entries at the start after a stop, or after a kill at rest', async (t) => {
    const data = await usedFolder(t);
    const first = await startScoreboard(['--data', data]);
    await first.post(game('c', 1));
    await until(() => readdirSync(data).includes('tables.seal'));
    await first.stop('SIGKILL');
    const board = await openScoreboard(t, { data });
    assert.deepEqual(
      [await board.ids(), hasIndexed(first), hasIndexed(board)],
      [['a', 'b', 'c'], false, false],
    );
  });
});
