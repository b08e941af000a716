// What our server can rule about a result: withheld replays, bans, deletions, and players listed without a name.
import { expect } from '@open-wc/testing';
import { ownRow } from '../../src/game/results/outcome.js';
import { newsOf } from '../../src/game/results/result-events.js';
import { standingIn } from '../../src/game/results/standing.js';
import { shownTable } from '../../src/game/results/tables.js';
import { HttpStore } from '../../src/scores/http/http-store.js';
import { TrackedStore } from '../../src/scores/stores/tracked-store.js';
import { collect } from '../support/service.js';
import { entry, fakeNetwork, settled, URL_OF_SCORES, withReplayOf } from './http-network.js';

const ONE_ROW_EACH = { 'tetris-best-per-player': '1' };
const BANNED = { code: 'banned', detail: 'Cheating.' };
const DELETED = { code: 'deleted', detail: 'This game was removed from the table.' };

describe('a ruling of our server', () => {
  let network;
  beforeEach(() => (network = fakeNetwork()));
  afterEach(() => network.restore());

  function open(category = 'arcade') {
    const store = new HttpStore(URL_OF_SCORES);
    const reports = collect(new TrackedStore(store).watch(category, 'all', ''));
    const chosen = () => ({ ...reports.at(-1), storage: URL_OF_SCORES, category, period: 'all', top: 10 });
    const standing = (id) => standingIn(chosen(), id, chosen());
    return {
      store,
      chosen,
      standing,
      rows: (live = null) => shownTable(chosen(), live).entries.map(({ id, name }) => `${id}:${name}`),
      own: (id) => ownRow(chosen(), id, { resultId: id, isRunning: false, remember: true, player: 'Ada' }),
      news: (id) => Object.fromEntries(newsOf(standing(id), 0).map(([, { type, detail }]) => [type, detail])),
      list: (rows, headers?) => network.last('GET').answer(rows, 200, headers),
      async send(result, answer, status = 200) {
        void store.save({ ...result, ...withReplayOf(3) });
        await network.last('POST').answer(answer, status);
      },
    };
  }

  describe('that withholds replays', () => {
    const category = 'arcade;seed=cup';
    const [ours, theirs] = [entry('a', 100, { category }), entry('b', 200, { category })];
    const WITHHELD = { 'tetris-replays': 'withheld' };

    it('leaves the device its own, also on a later visit', async () => {
      await open(category).send(ours, { rank: 2 }, 201);
      const { list, chosen } = open(category);
      await list([theirs, ours], WITHHELD);
      const { entries, withholdsReplays } = chosen().table;
      expect([withholdsReplays, entries.map(({ replay }) => replay?.inputs)]).to.eql([
        true,
        [undefined, 'DDD'],
      ]);
    });

    it('does not pass off the device’s replay for a better copy of that game', async () => {
      const { send, list, chosen, store } = open(category);
      await send(ours, { code: 'outdone' }, 409);
      await list([{ ...ours, score: 500 }], WITHHELD);
      const failure = store.replayOf(chosen().table.entries[0]).catch(({ code }) => code);
      await network.last('GET').answer({ code: 'replay-withheld', detail: 'Not yet.' }, 403);
      expect(await failure).to.equal('replay-withheld');
    });

    it('costs no room in a table of fresh seeds', async () => {
      const { send, standing } = open();
      await send(entry('a', 100), { rank: 1 }, 201);
      expect(standing('a').entry.replay).to.equal(undefined);
    });
  });

  for (const [answer, status] of [
    [BANNED, 403],
    [DELETED, 410],
  ] as const) {
    it(`is final with the code ${answer.code}, and leaves no row`, async () => {
      const { send, list, store, standing, rows, own, news } = open();
      await list([entry('earlier', 50)]);
      await send(entry('a', 100), answer, status);
      await list([], { 'tetris-closed': '1' });
      expect([rows(), own('a'), standing('a').isBest]).to.eql([[], undefined, false]);
      expect(standing('a').delivery).to.include({ state: 'refused', cause: answer.code });
      expect(news('a')).to.have.keys('tetris-refused');
      store.refresh();
      await network.pass(600_000);
      expect(network.all('POST')).to.have.length(1);
    });
  }

  it('keeps a result under its earlier name if the new one is banned, but not if it is deleted', async () => {
    const { send, standing } = open();
    await send(entry('a', 100), { rank: 1 }, 201);
    await send(entry('a', 100, { name: 'Eve' }), BANNED, 403);
    expect(standing('a').delivery).to.include({ state: 'stored', name: 'Ada' });
    expect(standing('a').delivery.nameRefused).to.include({ name: 'Eve', cause: 'banned' });
    await send(entry('a', 100, { name: 'Bo' }), DELETED, 410);
    expect(standing('a').delivery).to.include({ state: 'refused', cause: 'deleted' });
  });

  it('takes the rank and the own row from a result that it hides', async () => {
    const { send, list, store, standing, own } = open();
    await send(entry('a', 100), { rank: 141 }, 201);
    await list([], { 'tetris-ranks': '141' });
    expect(own('a').rank).to.equal(141);
    store.refresh();
    await list([], { 'tetris-ranks': '-' });
    expect([standing('a').rank, own('a'), own(undefined)]).to.eql([null, undefined, undefined]);
  });

  it('tells the page the rank of the player’s best, or null', async () => {
    const { send, news, standing } = open();
    await network.last('GET').answer([]);
    await send(entry('a', 100), { rank: null, best: 141 });
    await send(entry('b', 200), { rank: 3 }, 201);
    expect(news('a')['tetris-stored']).to.include({ rank: null, best: 141 });
    expect(news('b')['tetris-stored']).to.include({ rank: 3, best: null });
    await send(entry('c', 300), { rank: null, best: 120 });
    expect(standing('c').isBest).to.equal(false);
  });

  describe('that lists a player without a name', () => {
    const unnamed = (id, score) => entry(id, score, { name: '' });

    it('is believed, and leaves that player one row', async () => {
      const { send, list, rows, news, standing, store } = open();
      await list([unnamed('other', 50)], ONE_ROW_EACH);
      await send(entry('a', 200), { name: '', rank: 1, best: 1 }, 201);
      expect(news('a')['tetris-stored'].entry.name).to.equal('');
      expect(rows(entry('live', 100))).to.eql(['a:', 'other:']);
      expect(rows(entry('live', 300))).to.eql(['live:', 'other:']);

      await send(entry('b', 300), { name: '', rank: 1, best: 1 }, 201);
      expect(rows()).to.eql(['b:', 'other:']);
      await send(entry('c', 100), { name: '', rank: null, best: 1 });
      expect([rows(), standing('c').standIn.entry.id]).to.eql([['b:', 'other:'], 'b']);

      void store.save(entry('c', 100));
      store.refresh();
      await settled();
      expect(network.all('POST')).to.have.length(3);
    });

    it('shows their best from another device by its place', async () => {
      const { send, list, standing } = open();
      await send(entry('a', 100), { name: '', rank: null, best: 2 });
      await list([unnamed('other', 900), unnamed('best', 500)], ONE_ROW_EACH);
      expect(standing('a').standIn.entry.id).to.equal('best');
    });

    it('is not read into another back end’s blank answer', async () => {
      const { send, standing } = open();
      await send(entry('a', 100), { name: '' });
      await send(entry('b', 100), { rank: 1 });
      expect(['a', 'b'].map((id) => standing(id).delivery.name)).to.eql(['Ada', 'Ada']);
    });
  });
});
