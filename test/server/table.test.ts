// Tables that are full far past rank 100, which would take too many games to reach through the protocol.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Bans } from '../../src/server/tables/bans.js';
import { Contest } from '../../src/server/tables/contest.js';
import { Table } from '../../src/server/tables/table.js';
import { Model } from './model.js';

const MONDAY = Date.parse('2027-01-25T12:00:00Z');

describe('a full table', () => {
  for (const [seed, { players, steps, ...flags }] of [
    { keep: 110, periods: [], bestPerPlayer: false, players: 12, steps: 500 },
    { keep: 110, periods: [], bestPerPlayer: false, players: 300, steps: 500 },
    { keep: 104, periods: ['week'], bestPerPlayer: false, players: 40, steps: 600 },
    { keep: 150, periods: [], bestPerPlayer: true, players: 30, steps: 1500 },
    { keep: 2, periods: [], bestPerPlayer: true, players: 2000, steps: 1100 },
  ].entries()) {
    it(`drops what a model does, with ${players} players and ${JSON.stringify(flags)}`, () => {
      const contest = new Contest(flags);
      const table = new Table(contest, { capacity: contest, bans: new Bans() });
      const model = new Model();
      model.start(flags);
      const step = fc.record({
        player: fc.nat(players),
        score: fc.nat(500),
        roll: fc.nat(19),
        which: fc.nat(),
      });
      let drops = 0;
      for (const [index, { player, score, roll, which }] of fc
        .sample(step, { seed, numRuns: steps, unbiased: true })
        .entries()) {
        const known = [...model.stored.values()][which % model.stored.size];
        const ms = MONDAY + Math.floor((2 * index) / steps) * 7 * 86_400_000;
        if (known && roll === 0) {
          model.remove(known.id);
          table.delete(known.id);
          continue;
        }
        const game = known && roll === 1 ? known : { id: `game-${index}`, score, ms };
        const name = roll < 6 ? ['', 'Keen'][which % 2] : `Player ${player}`;
        const entry = {
          id: game.id,
          category: 'arcade',
          name,
          score: game.score,
          date: new Date(game.ms).toISOString(),
        };
        const given = { entry, fingerprint: game.id, arrival: Number(game.id.slice(5)) };
        model.submit(entry, ms);
        if ((table.has(game.id) || table.wouldHold(given)) && table.enter(given)) drops++;
        assert.equal(table.size, model.stored.size, `step ${index}`);
        assert.equal(table.rankOf(game.id, 'all'), model.listed('all').indexOf(game.id) + 1 || null);
      }
      assert.ok(drops > 30, `Only ${drops} were pushed out.`);
      assert.deepEqual(
        table
          .rows()
          .map(({ id }) => id)
          .sort(),
        [...model.stored.keys()].sort(),
      );
      for (const period of model.periods())
        assert.deepEqual(
          table.ranked(period).map(({ id }) => id),
          model.listed(period),
        );
    });
  }
});
