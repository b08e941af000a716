// The widget's URL store against real back ends.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import jsonServer from 'json-server';
import { HttpStore } from '../../src/scores/http/http-store.js';
import { clientOf, startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { playGame } from '../support/submissions.js';
import { until } from '../support/until.js';

function watch(t, url) {
  const store = new HttpStore(url);
  let table;
  const subscription = store.watch('arcade', 10).subscribe((next) => (table = next));
  t.after(() => subscription.unsubscribe());
  const settled = async () => {
    await until(() => table.status !== 'loading' && table.entries.every(({ held }) => held !== 'pending'));
    return {
      ...table,
      rows: table.entries.map(({ name, score, held = '' }) => `${name} ${score} ${held}`.trim()),
    };
  };
  return { store, settled };
}

async function serve(t, middleware) {
  // json-server prints a stack for each repeated id.
  t.mock.method(console, 'error', () => {});
  const server = jsonServer.create().use(middleware).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function ourServer(t) {
  const server = await startScoreboard(['--data', temporaryFolder()]);
  t.after(() => server.stop());
  return server.url;
}

const restCollection = async (t) => `${await serve(t, jsonServer.router({ scores: [] }))}/scores`;

describe('the URL store', () => {
  for (const [name, start] of [
    ['our server', ourServer],
    ['json-server', restCollection],
  ] as const) {
    it(`saves, continues, renames and replays a game on ${name}`, async (t) => {
      const url = await start(t);
      const { store, settled } = watch(t, url);
      await store.save(playGame('b', { pieces: 3, name: 'Bo' }));
      await store.save(playGame('m', { options: { rules: 'modern' } }));
      await store.save(playGame('a', { pieces: 2, name: '' }));
      assert.deepEqual((await settled()).rows, ['Bo 300', '200']);

      // As when a tab is hidden and then closed.
      const last = playGame('a', { pieces: 5, name: '' });
      await Promise.all([store.save(playGame('a', { pieces: 4, name: '' })), store.save(last)]);
      await store.save({ ...last, name: 'Ada' });
      const { status, rows, entries } = await settled();
      assert.deepEqual([status, rows], ['ready', ['Ada 500', 'Bo 300']]);
      assert.deepEqual(await new HttpStore(url).replayOf({ ...entries[0], replay: undefined }), last.replay);
      assert.equal(await store.replayOf({ ...last, id: 'unknown', replay: undefined }), undefined);
      assert.equal((await clientOf(url).list()).length, 2);
    });
  }

  it('takes a result that json-server has already for arrived', async (t) => {
    const url = await restCollection(t);
    await new HttpStore(url).save(playGame('a'));
    const { store, settled } = watch(t, url);
    await store.save(playGame('a'));
    const { status, rows } = await settled();
    assert.deepEqual([status, rows], ['ready', ['Ada 300']]);
  });

  it("shows our server's reason for refusing an invented score", async (t) => {
    const { store, settled } = watch(t, await ourServer(t));
    await store.save({ ...playGame('a'), score: 9000 });
    const { status, message, rows } = await settled();
    assert.deepEqual([status, rows], ['refused', ['Ada 9000 device']]);
    assert.equal(message, 'The entry claims score 9000, but its replay gives 300.');
  });

  it("merges a static file with this device's scores", async (t) => {
    const folder = temporaryFolder();
    writeFileSync(
      join(folder, 'best.json'),
      '\ufeff[\r\n{"Name":"Cy","Score":"100"},\r\n{},{"name":"Bo","score":900}]',
    );
    writeFileSync(join(folder, 'best.csv'), 'name,score\nBo,900');
    const origin = await serve(t, jsonServer.defaults({ static: folder, logger: false }));
    const { store, settled } = watch(t, `${origin}/best.json?v=2`);
    await store.save(playGame('a'));
    const { rows, message } = await settled();
    assert.deepEqual([rows, message], [['Bo 900', 'Ada 300 device', 'Cy 100'], undefined]);
    assert.match((await watch(t, `${origin}/best.csv`).settled()).message, /not JSON/);
    assert.deepEqual((await watch(t, 'data:application/json,[{"name":"Bo","score":9}]').settled()).rows, [
      'Bo 9',
    ]);
  });
});
