import { expect } from '@open-wc/testing';
import { HttpStore } from '../../src/scores/http/http-store.js';
import { Outbox } from '../../src/scores/http/outbox.js';
import { entry, fakeNetwork, settled, URL_OF_SCORES, withReplayOf } from './http-network.js';

describe('the URL store', () => {
  let network;
  beforeEach(() => (network = fakeNetwork()));
  afterEach(() => network.restore());

  async function ready(rows = []) {
    const watch = network.watch();
    await network.last('GET').answer(rows);
    return watch;
  }

  describe('reading', () => {
    it('is loading at once, then sorts and cuts the list itself', async () => {
      const { rows, status } = network.watch(undefined, 2);
      expect(status()).to.equal('loading');
      await network.last('GET').answer([entry('c', 1), entry('a', 3), entry('b', 2)]);
      expect([status(), rows()]).to.eql(['ready', ['a', 'b']]);
      expect(network.timers.size).to.equal(0);
    });

    it("keeps the URL's own query, and sends headers and credentials", async () => {
      let token = 0;
      const options = {
        headers: () => ({ authorization: `Bearer ${++token}` }),
        credentials: 'include' as const,
      };
      const { store } = network.watch(
        new HttpStore(`${URL_OF_SCORES}/?site=a%20b&x`, options),
        3,
        'arcade;seed=a&b',
      );
      expect(network.last('GET').url).to.equal(
        `${URL_OF_SCORES}/?site=a%20b&x&category=arcade%3Bseed%3Da%26b&limit=3`,
      );
      const replay = store.replayOf(entry('a/b', 1));
      const { url, headers, credentials, answer } = network.last('GET');
      expect(url).to.equal(`${URL_OF_SCORES}/a%2Fb?site=a%20b&x`);
      expect([headers.get('authorization'), credentials]).to.eql(['Bearer 2', 'include']);
      await answer(withReplayOf(2));
      expect(await replay).to.eql(withReplayOf(2).replay);
    });

    for (const [fault, cause, happen] of [
      ['no answer', /CORS/, (request) => request.fail()],
      ['a 500', /answered 500/, (request) => request.answer('<h1>Oops</h1>', 500)],
      ['HTML', /HTML instead of JSON/, (request) => request.answer('\n<!doctype html>')],
      ['broken JSON', /not JSON/, (request) => request.answer('[{"name":')],
      ['other JSON', /not a list/, (request) => request.answer({ hello: 1 })],
      ['a hang', /timed out/, () => network.pass(10_000)],
    ] as const) {
      it(`names ${fault}, keeps its rows, and recovers on refresh`, async () => {
        const { store, rows, status } = await ready([entry('a', 1)]);
        store.refresh();
        await happen(network.last('GET'));
        expect(status())
          .to.match(/^offline/)
          .and.match(cause);
        expect(rows()).to.eql(['a']);
        store.refresh();
        await network.last('GET').answer([]);
        expect(status()).to.equal('ready');
      });
    }

    it('lets a slow answer arrive, however often it is polled', async () => {
      const { store, rows } = network.watch();
      store.poll();
      store.poll();
      expect(network.all('GET')).to.have.length(1);
      await network.last('GET').answer([entry('a', 1)]);
      expect(rows()).to.eql(['a']);
      store.poll();
      await network.last('GET').answer([]);
      expect(rows()).to.eql([]);
    });

    it('ignores an overtaken answer', async () => {
      const { store, rows } = network.watch();
      store.refresh();
      const [first, second] = network.all('GET');
      await second.answer([entry('a', 2), entry('b', 1)]);
      await first.answer([]);
      expect(rows()).to.eql(['a', 'b']);
    });
  });

  describe('saving', () => {
    it('queues and sends at once, and shows the row without a gap until the list has it', async () => {
      const { store, tables, rows } = await ready();
      store.refresh();
      const outdated = network.last('GET');
      const before = tables.length;
      void store.save(entry('a', 100, { name: '' }));
      const { sent, keepalive, answer } = network.last('POST');
      expect(sent).to.eql({ ...entry('a', 100, { name: '' }), key: sent.key });
      expect([keepalive, localStorage.length]).to.eql([true, 1]);
      expect(sent.key).to.match(/^[0-9a-f]{32}$/);
      await answer(sent, 201);
      await outdated.answer([]);
      await network.last('GET').answer([entry('a', 100)]);
      expect([...new Set(tables.slice(before).map((table) => rows(table).join()))]).to.eql([
        'a pending',
        'a',
      ]);
    });

    it('sends a body of over 64 kB without keepalive, and no unfinished race at all', async () => {
      const store = new HttpStore(URL_OF_SCORES);
      void store.save(entry('long', 1, withReplayOf(70_000)));
      void store.save(entry('race', 1, { category: 'arcade;goal=lines:40', lines: 39 }));
      expect(network.all('POST').map(({ sent, keepalive }) => [sent.id, keepalive])).to.eql([
        ['long', false],
      ]);
    });

    it('uses one key for a game across visits, and another for each game and URL', async () => {
      for (const [url, game] of [
        [URL_OF_SCORES, entry('a', 1)],
        [URL_OF_SCORES, entry('a', 2)],
        [URL_OF_SCORES, entry('b', 1)],
        [`${URL_OF_SCORES}2`, entry('a', 1)],
      ] as const) {
        void new HttpStore(url).save(game);
        await network.last('POST').answer({}, 201);
      }
      const keys = network.all('POST').map(({ sent }) => sent.key);
      expect([keys[1], new Set(keys).size]).to.eql([keys[0], 3]);
    });

    it('sends neither the same result again nor an older one', async () => {
      const store = new HttpStore(URL_OF_SCORES);
      void store.save(entry('a', 200));
      await network.last('POST').answer({}, 201);
      await Promise.all([store.save(entry('a', 200)), store.save(entry('a', 100))]);
      expect(network.all('POST')).to.have.length(1);
    });

    it('lets the newest result have the last word when an older request overtakes it', async () => {
      const store = new HttpStore(URL_OF_SCORES);
      void store.save(entry('a', 100, { name: '' }));
      void store.save(entry('a', 100, { name: 'Late' }));
      const [older, newer] = network.all('POST');
      await newer.answer({}, 201);
      await older.answer({});
      await network.last('POST').answer({});
      expect(network.all('POST').map(({ sent }) => sent.name)).to.eql(['', 'Late', 'Late']);
    });

    for (const status of [0, 403, 408, 429, 502, 503]) {
      it(`retries with growing waits after ${status || 'no answer'}`, async () => {
        const watch = await ready();
        const saved = watch.store.save(entry('a', 100));
        for (const wait of [2000, 4000, 8000]) {
          await (status ? network.last('POST').answer('<h1>No</h1>', status) : network.last('POST').fail());
          // A busy server is not offline.
          expect(watch.status()).to.match(status === 429 ? /^ready/ : /^offline: /);
          await network.pass(wait / 2 - 1);
          expect(network.open()).to.eql([]);
          await network.pass(wait / 2 + 1);
          expect(network.open()).to.have.length(1);
        }
        await saved;
        await network.last('POST').answer({}, 201);
        await network.last('GET').answer([entry('a', 100)]);
        expect([watch.status(), watch.rows(), network.timers.size]).to.eql(['ready', ['a'], 0]);
      });
    }

    for (const [form, header] of [
      ['seconds', () => '60'],
      ['a date', () => new Date(Date.now() + 60_999).toUTCString()],
    ] as const) {
      it(`sends nothing while a Retry-After in ${form} holds`, async () => {
        const { store } = await ready();
        void store.save(entry('a', 100));
        await network.last('POST').answer('', 429, { 'retry-after': header() });
        await network.pass(59_000);
        store.refresh();
        await store.save(entry('b', 100));
        expect(network.all('POST')).to.have.length(1);
        await network.pass(2000);
        await network.last('POST').answer({}, 201);
        expect(
          network
            .all('POST')
            .slice(1)
            .map(({ sent }) => sent.id),
        ).to.have.members(['a', 'b']);
      });
    }

    it("keeps a refused result on this device and out of the rows, with the server's reason", async () => {
      const { store, rows, status } = await ready([entry('b', 200)]);
      void store.save(entry('a', 100));
      await network.last('POST').answer({ title: 'Unprocessable', detail: 'No such table.' }, 422);
      expect([status(), rows()]).to.eql(['refused: No such table.', ['b']]);
      expect(new Outbox(URL_OF_SCORES).get('a').delivery).to.include({ state: 'refused', status: 422 });
      network.watch();
      await settled();
      expect(network.all('POST')).to.have.length(1);
    });

    for (const [body, code] of [
      ['', 404],
      ['', 405],
      ['', 501],
      [[entry('b', 200)], 200],
    ]) {
      it(`takes a file server's ${code} for a read-only table`, async () => {
        const { store, rows, status } = await ready([entry('b', 200)]);
        void store.save(entry('a', 100));
        await network.last('POST').answer(body, code);
        if (code !== 200) {
          await network.last('GET').answer([entry('b', 200)]);
          await network.last('POST').answer(body, code);
        }
        expect([status(), rows()]).to.eql(['ready', ['b', 'a device']]);
      });
    }

    it('keeps a result pending after a sign-in page, or a 500 that PUT does not mend', async () => {
      const { store, rows } = await ready();
      void store.save(entry('a', 200));
      await network.last('POST').answer('<html>Sign in');
      await network.pass(2000);
      await network.last('POST').answer('', 500);
      await network.last('GET').answer([entry('a', 100)]);
      await network.last('PUT').answer('', 405);
      expect(rows()).to.eql(['a pending']);
    });

    it('never puts an older result over a newer one', async () => {
      const { store } = await ready();
      void store.save(entry('a', 100));
      await network.last('POST').answer('', 409);
      await network.last('GET').answer([entry('a', 200)]);
      await network.last('GET').answer([entry('a', 200)]);
      expect([network.all('PUT'), network.timers.size]).to.eql([[], 0]);
    });

    it('sends when the network returns, but holds nothing once nobody watches', async () => {
      const { store, stop } = await ready();
      void store.save(entry('a', 100));
      await network.last('POST').fail();
      dispatchEvent(new Event('online'));
      stop();
      expect(network.open().map(({ method }) => method)).to.eql(['POST']);
      await network.last('POST').fail();
      dispatchEvent(new Event('online'));
      expect([network.open(), network.timers.size]).to.eql([[], 0]);
    });
  });
});
