import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { query, startPostgres } from '../support/postgres.js';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';

const KILLS = 50;
const WRITERS = 6;

const monthNow = () => new Date().toISOString().slice(0, 7);

/** A storage is the flags that name it, and a count of its entries. */
function folder() {
  const data = temporaryFolder();
  const count = () => {
    assert.equal(readdirSync(data).length, 5, 'the version, the entries, the index, its seal and one lock');
    return readdirSync(join(data, 'entries')).filter((name) => name !== 'policy').length;
  };
  return { flags: ['--data', data], count };
}

async function database(t) {
  const postgres = await startPostgres();
  t.after(() => postgres.stop());
  const url = await postgres.createDatabase();
  const count = async () => (await query(url, 'SELECT FROM tetris_scores')).rowCount;
  return { flags: ['--database', url], count };
}

async function killDuringWrites(t, storage, { flags, nameOf, playerOf, mostEntries }) {
  const acknowledged = new Map<string, number>();
  const month = monthNow();
  let unanswered = 0;

  for (let round = 0; round <= KILLS; round++) {
    const server = await startScoreboard([
      ...storage.flags,
      '--rate-limit',
      '1000',
      '--keep',
      '100',
      ...flags,
    ]);
    t.after(() => server.stop('SIGKILL'));
    const list = await server.list();
    const lowest = list.length === 100 ? list[99].score : 0;
    for (const [player, score] of acknowledged) {
      const listed = list.find((entry) => playerOf(entry) === player);
      assert.ok(listed ? listed.score >= score : score <= lowest, `${player} was lost by round ${round}`);
    }
    assert.equal(new Set(list.map(playerOf)).size, list.length);
    // Unless the month ends during the test, its table is the all-time one.
    if (flags.length > 0 && monthNow() === month)
      assert.deepEqual(await server.list('arcade', 'month'), list);
    assert.deepEqual(
      server.log.filter((line) => line.startsWith('Skipped')),
      [],
    );
    const entries = await storage.count();
    if (monthNow() === month)
      assert.ok(
        entries >= list.length && entries <= mostEntries,
        `${entries} entries for ${list.length} rows`,
      );
    if (round === KILLS) {
      assert.equal(list.length, 100);
      for (const { id } of list)
        assert.equal((await server.call(`/scores/${id}`)).body.replay.options.seed, id);
      break;
    }

    // Games grow longer, so most push another out; every third continues one of the round before.
    const games = Array.from({ length: 24 }, (_, index) => {
      const born = index % 3 ? round : round >> 1;
      return submission(`game-${born}-${index}`, { pieces: 2 + round, name: nameOf(born * 7 + index) });
    });
    let answersLeft = 1 + ((round * 7) % 12);
    const write = async () => {
      for (let game; answersLeft > 0 && (game = games.shift());) {
        const answer = await server.post(game).catch(() => void unanswered++);
        if (!answer) return;
        assert.ok(answer.status <= 201, JSON.stringify(answer.body));
        acknowledged.set(playerOf(game), Math.max(game.score, acknowledged.get(playerOf(game)) ?? 0));
        if (--answersLeft === 0) void server.stop('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, write));
    assert.equal(await server.stop('SIGKILL'), 'SIGKILL');
  }
  t.diagnostic(`${acknowledged.size} players acknowledged, ${unanswered} requests cut off`);
  assert.ok(unanswered >= KILLS, 'the kills came during writes');
}

const CONTEST = {
  flags: ['--periods', 'month', '--best-per-player'],
  nameOf: (number) => `Player ${number % 150}`,
  playerOf: ({ name }) => name,
  mostEntries: 800 + KILLS * WRITERS,
};

describe('a server that is killed 50 times during writes', { concurrency: true }, () => {
  it('loses no acknowledged score that still ranks', (t) =>
    killDuringWrites(t, folder(), {
      flags: [],
      nameOf: () => 'Ada',
      playerOf: ({ id }) => id,
      // A kill between a write and the removal of what it pushes out leaves that entry, unlisted.
      mostEntries: 100 + KILLS * WRITERS,
    }));

  it("loses no player's best, with periods and one row a player", (t) =>
    killDuringWrites(t, folder(), CONTEST));

  it('loses none on PostgreSQL either', async (t) => killDuringWrites(t, await database(t), CONTEST));
});
