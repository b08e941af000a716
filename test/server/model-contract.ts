// Seeded runs of submissions, renames, deletions, bans and restarts under other flags, beside a model.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { game, restarterOn } from './contest-contract.js';
import { withToken } from './contract.js';
import { Model } from './model.js';

const STEPS = 150;
const ACTIONS = [...Array(8).fill('play'), 'rename', 'rename', 'continue', 'delete', 'ban', 'restart'];

const stepOf = (flags) =>
  fc.record({
    action: fc.constantFrom(...ACTIONS),
    name: fc.constantFrom('', '', 'Ada', 'ADA', 'Bo', 'Cy', 'Di', 'Ed'),
    pieces: fc.integer({ min: 1, max: 8 }),
    hours: fc.constantFrom(0, 0, 0, 0, 1, 30),
    which: fc.nat(1000),
    flags: fc.record({ keep: fc.integer({ min: 1, max: 5 }), ...flags }),
  });

const RUNS = {
  'all time': { periods: fc.constant([]), bestPerPlayer: fc.constant(false) },
  periods: { periods: fc.subarray(['week', 'month']), bestPerPlayer: fc.constant(false) },
  'one row a player': { periods: fc.subarray(['day', 'week']), bestPerPlayer: fc.boolean() },
};

export function modelContract(emptyStorage: () => object | Promise<object>) {
  for (const [seed, [title, flags]] of Object.entries(RUNS).entries()) {
    it(`stores and lists what a model does: ${title}`, async (t) => {
      const start = restarterOn(t, await emptyStorage());
      const model = new Model();
      const sent = new Map();
      const banIds = new Map();
      let board;

      async function send(id, pieces, name) {
        const entry = game(id, pieces, name);
        const code = model.submit(entry, Date.now());
        const { body } = await board.post(entry);
        assert.equal(body.code, code);
        if (code) return;
        sent.set(id, { pieces, name });
        assert.equal(body.rank, model.listed('all').indexOf(id) + 1 || null);
      }

      async function toggleBan(name) {
        if (model.banned.delete(name)) return assert.ok(await board.unban(banIds.get(name)));
        model.banned.add(name);
        banIds.set(name, (await board.ban({ name })).id);
      }

      const steps = fc.sample(stepOf(flags), { seed, numRuns: STEPS, unbiased: true });
      for (const [index, { action, name, pieces, hours, which, flags }] of steps.entries()) {
        t.mock.timers.tick(hours * 3_600_000);
        // Mostly one that is stored.
        const ids = [...model.stored.keys(), ...[...sent.keys()].slice(-3)];
        const id = ids[which % ids.length];
        if (!board || action === 'restart') {
          model.start(flags);
          board = await start(flags);
        } else if (action === 'play' || !id) await send(`game-${index}`, pieces, name);
        else if (action === 'rename') await send(id, sent.get(id).pieces, name);
        else if (action === 'continue')
          await send(id, Math.min(9, sent.get(id).pieces + 1), sent.get(id).name);
        else if (action === 'delete') assert.equal(await board.remove(id), model.remove(id));
        else await toggleBan(which % 2 ? 'ada' : 'bo');

        for (const period of index % 10 ? ['all'] : model.periods())
          assert.deepEqual(
            await board.ids('arcade', period),
            model.listed(period),
            `step ${index}, ${period}`,
          );
      }
      for (const id of sent.keys())
        assert.equal((await board.call(`/scores/${id}`, withToken)).status === 200, model.stored.has(id), id);
    });
  }
}
