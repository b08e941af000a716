// Built servers that share their rooms through a real Redis.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { startRedis } from '../support/redis.js';
import { enterRoom } from '../support/room-sockets.js';
import { COMMAND, startScoreboard, temporaryFolder } from '../support/scoreboard.js';

describe('several instances', () => {
  let redis;
  before(async () => (redis = await startRedis()));
  after(() => redis.kill());

  async function start(t, options?) {
    const server = await startScoreboard(
      ['--rooms', '--redis', redis.url, '--data', temporaryFolder()],
      options,
    );
    t.after(() => server.stop('SIGKILL'));
    return { ...server, rooms: new URL('/rooms', server.url).href };
  }

  it('lose no input when one is killed in mid-round', async (t) => {
    const [doomed, survivor] = await Promise.all([start(t), start(t)]);
    const ada = await enterRoom(doomed.rooms, { name: 'Ada' });
    const { code, you } = ada;
    const bob = await enterRoom(survivor.rooms, { code, name: 'Bob' });
    ada.send({ type: 'start' });
    const round = (await ada.until((room) => room.state.round)).startsAt;
    await ada.until((room) => room.now >= round);

    // Only a move with an effect counts, and these have one on any piece.
    const actions = ['left', 'left', 'hardDrop', 'right', 'right', 'hardDrop'];
    const inputs = [...actions, ...actions].map((action, index) => [index * 10, action]);
    const report = (socket, from, to) =>
      socket.send({ type: 'moves', round, from, inputs: inputs.slice(from, to), until: inputs[to - 1][0] });
    const gameIn = (room) => room.entrantOf(you).game;
    report(ada, 0, 4);
    await bob.until((room) => gameIn(room).inputCount === 4);
    // These die with the instance, unread.
    process.kill(doomed.pid, 'SIGSTOP');
    report(ada, 4, 8);
    await doomed.stop('SIGKILL');
    await ada.closed;

    const back = await enterRoom(survivor.rooms, { ...ada.hello, code, resumes: true });
    assert.deepEqual([back.you, back.names, gameIn(back.room).inputCount], [you, ['Ada', 'Bob'], 4]);
    report(back, 4, inputs.length);
    for (const socket of [back, bob]) await socket.until((room) => gameIn(room).inputCount === inputs.length);
    assert.deepEqual(gameIn(back.room).replay, gameIn(bob.room).replay);
    assert.deepEqual([gameIn(bob.room).state.pieces, bob.room.state.round.startsAt], [4, round]);
    assert.deepEqual([...back.refusals, ...bob.refusals], []);

    assert.equal(await survivor.stop(), 0);
    assert.doesNotMatch(survivor.log.join('\n'), /sesame|away/);
  });

  it('say how to get the client where no package is installed', async (t) => {
    const folder = temporaryFolder();
    cpSync(dirname(COMMAND), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    const launcher = [process.execPath, join(folder, 'tetris-scoreboard.js')];
    await assert.rejects(start(t, { launcher }), /npm install @redis\/client/);
  });
});
