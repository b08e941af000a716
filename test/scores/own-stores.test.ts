import { expect } from '@open-wc/testing';
import { of, throwError } from 'rxjs';
import { registerStorage } from '../../src/index.js';
import { collect, latest, playPieces, virtualGame } from '../support/service.js';
import { entry, plainStore, rowsOf } from '../support/stores.js';
import { settle } from '../support/undo.js';

describe('a page’s own store', () => {
  it('is made once by its scheme’s factory, from the rest of the value', async () => {
    const made = [];
    registerStorage('club', (rest) => (made.push(rest), plainStore([entry('A', 500)])));
    const [first, second] = [0, 1].map(() => virtualGame({ storage: 'club:Room:1' }).service);
    playPieces(first, 1);
    await settle();
    expect(rowsOf(latest(second.scores$))).to.eql(['A 500', '100']);
    expect(made).to.eql(['Room:1']);
  });

  it('may be registered late, and then gets the results that waited for it', async () => {
    const { service, details } = virtualGame({ storage: 'late:x' });
    const tables = collect(service.scores$);
    playPieces(service, 1);
    await settle();
    expect([tables.at(-1).status, rowsOf(tables.at(-1)), details('record')]).to.eql(['loading', ['100'], []]);
    const store = plainStore([entry('A', 500)]);
    registerStorage('late', () => store);
    await settle();
    expect([tables.at(-1).status, rowsOf(tables.at(-1))]).to.eql(['ready', ['A 500', '100']]);
    expect([store.saved.length, details('record')[0].rank]).to.eql([1, 2]);
  });

  it('cannot take a built-in scheme, or come without a factory', () => {
    expect(() => registerStorage('local', plainStore)).to.throw('local');
    expect(() => registerStorage('https', plainStore)).to.throw('https');
    expect(() => registerStorage('mine', plainStore())).to.throw('function');
  });

  it('may give an RxJS observable that completes', () => {
    const storage = { watch: () => of({ entries: [entry('A', 5)], status: 'ready' }), save: async () => {} };
    expect(rowsOf(latest(virtualGame({ storage }).service.scores$))).to.eql(['A 5']);
  });

  it('is no longer watched once nobody looks, or the game has another', async () => {
    const [first, second] = [plainStore(), plainStore()];
    const { service } = virtualGame({ storage: first });
    const watching = service.scores$.subscribe();
    playPieces(service, 1);
    await settle();
    service.configure({ storage: second });
    expect([first.watchers.size, second.watchers.size]).to.eql([0, 1]);
    watching.unsubscribe();
    expect(second.watchers.size).to.equal(0);
  });

  const fail = () => {
    throw new Error('The disk is on fire.');
  };

  for (const [how, watch] of Object.entries({
    throws: fail,
    errors: () => throwError(() => new Error('The disk is on fire.')),
  })) {
    it(`is shown as offline when its watch ${how}, and can be retried`, () => {
      const storage = { ...plainStore(), watch };
      const { service } = virtualGame({ storage });
      const tables = collect(service.scores$);
      expect(tables.at(-1)).to.include({ status: 'offline', message: 'The disk is on fire.' });
      storage.watch = plainStore([entry('A', 5)]).watch;
      service.refreshScores();
      expect([tables.at(-1).status, rowsOf(tables.at(-1))]).to.eql(['ready', ['A 5']]);
    });
  }

  for (const [how, save] of Object.entries({ throws: fail, rejects: async () => fail() })) {
    it(`loses no result when its save ${how}`, async () => {
      const working = plainStore();
      const storage = { watch: working.watch, save };
      const { service, details } = virtualGame({ storage });
      playPieces(service, 1);
      await settle();
      expect([service.phase, latest(service.scores$).status]).to.eql(['over', 'unsaved']);
      expect(rowsOf(latest(service.scores$))).to.eql(['100']);
      expect(details('error').map(({ code }) => code)).to.eql(['storage']);
      expect(details('error')[0].message).to.include('on fire');
      expect(details('record')).to.eql([]);
      storage.save = working.save;
      service.refreshScores();
      await settle();
      expect([working.saved.length, latest(service.scores$).status]).to.eql([1, 'ready']);
    });
  }

  it('stops no game when its factory throws', async () => {
    registerStorage('faulty', fail);
    const { service } = virtualGame({ storage: 'faulty:x' });
    const tables = collect(service.scores$);
    playPieces(service, 1);
    await settle();
    expect([service.phase, tables.at(-1).status, rowsOf(tables.at(-1))]).to.eql(['over', 'offline', ['100']]);
  });

  it('holds up no game when it never answers', () => {
    const storage = { watch: () => ({ subscribe() {} }), save: () => new Promise(() => {}) };
    const { service } = virtualGame({ storage });
    playPieces(service, 1);
    service.start();
    expect([service.phase, latest(service.scores$).status]).to.eql(['playing', 'loading']);
  });

  it('still gets its tetris-record when it answers only after the next game has ended', async () => {
    const working = plainStore();
    const answers = [];
    const save = (result) => new Promise((resolve) => answers.push(() => resolve(working.save(result))));
    const { service, details } = virtualGame({ storage: { watch: working.watch, save } });
    playPieces(service, 2);
    await settle();
    playPieces(service, 0);
    playPieces(service, 1);
    answers.forEach((answer) => answer());
    await settle();
    expect(details('record').map(({ entry }) => entry.score)).to.eql([200, 100]);
  });
});
