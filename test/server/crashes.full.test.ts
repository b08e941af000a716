import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';

const KILLS = 50;
const WRITERS = 6;

it('loses no acknowledged score that still ranks when it is killed 50 times during writes', async (t) => {
  const data = temporaryFolder();
  const acknowledged = new Map<string, number>();
  let unanswered = 0;

  for (let round = 0; round <= KILLS; round++) {
    const server = await startScoreboard(['--data', data, '--rate-limit', '1000']);
    t.after(() => server.stop('SIGKILL'));
    const list = await server.list();
    const lowest = list.length === 100 ? list[99].score : 0;
    for (const [id, score] of acknowledged) {
      const listed = list.find((entry) => entry.id === id);
      assert.ok(listed ? listed.score >= score : score <= lowest, `${id} was lost by round ${round}`);
    }
    assert.deepEqual(
      server.log.filter((line) => line.startsWith('Skipped')),
      [],
    );
    assert.equal(readdirSync(data).length, list.length + 1, 'a file for each entry, and one lock');
    if (round === KILLS) {
      assert.equal(list.length, 100);
      for (const { id } of list)
        assert.equal((await server.call(`/scores/${id}`)).body.replay.options.seed, id);
      break;
    }

    // Games grow longer, so most push another out; every third continues one of the round before.
    const games = Array.from({ length: 24 }, (_, index) =>
      submission(`game-${index % 3 ? round : round >> 1}-${index}`, { pieces: 2 + round }),
    );
    let answersLeft = 1 + ((round * 7) % 12);
    const write = async () => {
      for (let game; answersLeft > 0 && (game = games.shift());) {
        const answer = await server.post(game).catch(() => void unanswered++);
        if (!answer) return;
        assert.ok(answer.status <= 201, JSON.stringify(answer.body));
        acknowledged.set(game.id, game.score);
        if (--answersLeft === 0) void server.stop('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, write));
    assert.equal(await server.stop('SIGKILL'), 'SIGKILL');
  }
  t.diagnostic(`${acknowledged.size} games acknowledged, ${unanswered} requests cut off`);
  assert.ok(unanswered >= KILLS, 'the kills came during writes');
});
