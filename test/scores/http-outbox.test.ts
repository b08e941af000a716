import { expect } from '@open-wc/testing';
import { HttpStore } from '../../src/scores/http/http-store.js';
import { Outbox } from '../../src/scores/http/outbox.js';
import { READ_ONLY } from '../../src/scores/http/outbox-record.js';
import { entry, fakeNetwork, settled, URL_OF_SCORES, withReplayOf } from './http-network.js';

const fixture = (await import('../fixtures/http/outbox-v1.json')).default;
const version2 = (await import('../fixtures/http/outbox-v2.json')).default;

const QUEUED = { state: 'sending' };
const STORED = { state: 'stored', name: 'Ada' };
const record = (entry, delivery) => ({ entry, delivery, key: 'k', sequence: 1, period: 'all' });

describe("the URL store's queue", () => {
  let network;
  beforeEach(() => (network = fakeNetwork()));
  afterEach(() => network.restore());

  it('opens records of version 1, sends what waits, and leaves what it cannot read', async () => {
    for (const [key, record] of Object.entries(fixture)) localStorage.setItem(key, JSON.stringify(record));
    const broken = `tetris-elements:outbox:${URL_OF_SCORES} broken`;
    localStorage.setItem(broken, '{"version":1,"entry":null}');
    const { store, rows, status } = network.watch();
    expect([status(), rows()]).to.eql(['loading', ['refused device', 'waiting pending']]);
    await settled();
    await network.last('POST').answer({}, 201);
    void store.save(entry('arrived', 400));
    expect(network.all('POST').map(({ sent }) => [sent.id, sent.key])).to.eql([
      ['waiting', 'key-1'],
      ['arrived', 'key-3'],
    ]);
    expect(localStorage.getItem(broken)).to.equal('{"version":1,"entry":null}');
  });

  it('opens records of version 2, and sends each when its player is there', async () => {
    for (const [key, record] of Object.entries(version2)) localStorage.setItem(key, JSON.stringify(record));
    const { store, rows } = network.watch();
    expect(rows()).to.eql(['anns pending', 'waiting pending']);
    await settled();
    await network.last('POST').answer({}, 201);
    const duty = store.deliveries('Ann').subscribe();
    await settled();
    await network.last('POST').answer({}, 201);
    duty.unsubscribe();
    void store.save(entry('arrived', 400));
    expect(network.all('POST').map(({ sent }) => [sent.id, sent.name, sent.key])).to.eql([
      ['waiting', 'Ada', 'key-1'],
      ['anns', 'Ann', 'key-4'],
      ['arrived', 'Ada', 'key-3'],
    ]);
  });

  it('sends what waits under another token to the present URL, but not what waits for another query', async () => {
    const [waiting] = Object.values(fixture);
    for (const [query, id] of Object.entries({
      '_wpnonce=123&club=1': 'ours',
      '_wpnonce=123&club=2': 'theirs',
    })) {
      const record = { ...waiting, entry: { ...waiting.entry, id } };
      localStorage.setItem(`tetris-elements:outbox:${URL_OF_SCORES}?${query} ${id}`, JSON.stringify(record));
    }
    const present = `${URL_OF_SCORES}?_wpnonce=456&club=1`;
    network.watch(new HttpStore(present));
    await settled();
    expect(network.all('POST').map(({ url, sent }) => [url, sent.id])).to.eql([[present, 'ours']]);
  });

  it('sends a result again after a gateway’s HTML 403, also one that version 1 had given up', async () => {
    const [key, waiting] = Object.entries(fixture)[0];
    const refusal = { status: 403, message: 'The score server answered 403.' };
    localStorage.setItem(key, JSON.stringify({ ...waiting, held: 'device', refusal }));
    const { rows } = network.watch();
    await settled();
    await network.last('POST').answer('<html><h1>Forbidden</h1></html>', 403);
    expect(rows()).to.eql(['waiting pending']);
    await network.pass(2000);
    expect(network.all('POST').map(({ sent }) => sent.id)).to.eql(['waiting', 'waiting']);
  });

  it('keeps what two tabs queue', () => {
    const tabs = [new HttpStore(URL_OF_SCORES), new HttpStore(URL_OF_SCORES)];
    tabs.forEach((tab, index) => void tab.save(entry(`tab-${index}`, 100 + index)));
    expect(network.watch().rows()).to.eql(['tab-1 pending', 'tab-0 pending']);
  });

  it('is not held up by one result that always fails', async () => {
    const outbox = new Outbox(URL_OF_SCORES);
    for (const id of ['a', 'b']) outbox.put(record(entry(id, 1), QUEUED));
    network.watch();
    await settled();
    await network.last('POST').answer('', 502);
    expect(network.all('POST').map(({ sent }) => sent.id)).to.have.members(['a', 'b']);
  });

  it('works from memory when storage is full', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    try {
      const { store, rows } = network.watch();
      void store.save(entry('a', 100));
      await network.last('POST').fail();
      await network.pass(2000);
      const [first, second] = network.all('POST');
      expect([second.sent, rows()]).to.eql([first.sent, ['a unsaved']]);
    } finally {
      Storage.prototype.setItem = setItem;
    }
  });

  it('remembers the keys of the latest 50 games that arrived', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    for (let game = 0; game < 60; game++) {
      outbox.put(record(entry(`${game}`, 1, { date: new Date(game * 1000).toISOString() }), STORED));
    }
    expect([localStorage.length, outbox.all()[0].entry.id]).to.eql([50, '10']);
  });

  it("holds 200 results, among them each category's best and all that wait", () => {
    const outbox = new Outbox(URL_OF_SCORES);
    outbox.put(record(entry('waiting', 1), QUEUED));
    outbox.put(record(entry('modern', 1, { category: 'modern' }), READ_ONLY));
    for (let score = 2; score < 202; score++) outbox.put(record(entry(`${score}`, score), READ_ONLY));
    expect(localStorage.length).to.equal(200);
    expect(['waiting', 'modern', '3', '4'].map((id) => !!outbox.get(id))).to.eql([true, true, false, true]);
  });

  it('lets the results of past days go before any other', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    outbox.put(record(entry('daily', 900, { category: 'arcade;seed=daily:2020-01-01' }), READ_ONLY));
    for (let score = 1; score <= 200; score++) outbox.put(record(entry(`${score}`, score), READ_ONLY));
    expect(['daily', '1'].map((id) => !!outbox.get(id))).to.eql([false, true]);
  });

  const storedSize = () => Object.values(localStorage).join('').length;
  const long = (id, score) => entry(id, score, withReplayOf(100_000));

  it('holds the lowest results in memory before it crowds out the host page, and still sends them', async () => {
    const { store, rows } = network.watch();
    for (const score of [1, 4, 2, 3]) {
      void store.save(long(`${score}`, score));
      await network.last('POST').fail();
    }
    expect(rows()).to.eql(['4 pending', '3 pending', '2 pending', '1 unsaved']);
    expect(storedSize()).to.be.below(310_000);
    const nextVisit = new Outbox(URL_OF_SCORES);
    expect(nextVisit.get('1').delivery).to.eql(READ_ONLY);

    store.refresh();
    const sent = [];
    for (let turn = 0; turn < 4; turn++) {
      await settled();
      sent.push([network.last('POST').sent.id, network.last('POST').sent.replay.count]);
      await network.last('POST').answer({}, 201);
    }
    expect(sent).to.have.deep.members(['1', '2', '3', '4'].map((id) => [id, 100_000]));
  });

  it('saves a result from memory once there is room', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    for (const score of [1, 2, 3, 4]) outbox.put(record(long(`${score}`, score), QUEUED));
    expect(outbox.isDurable('1')).to.equal(false);
    outbox.put(record(entry('4', 4), STORED));
    expect([outbox.isDurable('1'), new Outbox(URL_OF_SCORES).get('1').delivery]).to.eql([true, QUEUED]);
  });

  it('holds waiting results past the 200th in memory', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    for (let score = 1; score <= 201; score++) outbox.put(record(entry(`${score}`, score), QUEUED));
    expect([localStorage.length, outbox.all().length, outbox.isDurable('1')]).to.eql([200, 201, false]);
  });

  it('gives up the replays of results that have arrived first, the lowest before the best', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    const withReplays = () => outbox.all().flatMap(({ entry }) => (entry.replay ? entry.id : []));
    for (const score of [900, 800, 700]) outbox.put(record(long(`${score}`, score), STORED));
    expect(withReplays()).to.have.members(['900', '800']);
    for (const score of [1, 2, 3]) outbox.put(record(long(`${score}`, score), QUEUED));
    expect(withReplays()).to.have.members(['1', '2', '3']);
    expect(outbox.isDurable('1')).to.equal(true);
  });

  it('gives up such a replay for a waiting result when storage is full', () => {
    const outbox = new Outbox(URL_OF_SCORES);
    outbox.put(record(long('arrived', 900), STORED));
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (storedSize() + value.length > 150_000) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
    try {
      outbox.put(record(long('waiting', 1), QUEUED));
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect([outbox.isDurable('waiting'), outbox.get('arrived').entry.replay]).to.eql([true, undefined]);
  });
});
