import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/index.js';
import { drop, playPieces, virtualGame } from '../support/service.js';
import { entry, plainStore, rowsOf, tableOf } from '../support/stores.js';
import { replace, settle, warnings } from '../support/undo.js';
import {
  boardOf,
  boxOf,
  button,
  click,
  eventually,
  heard,
  hideTab,
  mount,
  mountGame,
  mountPanels,
  part,
  parts,
  playingGame,
  press,
  tell,
  textOf,
  texts,
} from '../support/widget.js';

const rowsShown = (root) =>
  parts(root, 'row').map((row) => [...row.children].slice(0, 3).map(textOf).join(' '));

async function finish(game, pieces) {
  playPieces(game, pieces);
  await settle();
}

describe('<tetris-scoreboard>', () => {
  const SCOREBOARD = '<tetris-scoreboard></tetris-scoreboard>';
  const three = () => plainStore([entry('A', 1500), entry('B', 200), entry('', 100)]);

  it('marks the running game from the moment that it beats a row', async () => {
    const { service, box } = await mountPanels(SCOREBOARD, { storage: three(), player: 'Me' });
    service.start();
    await tell(service, 'act', 'hardDrop');
    expect([rowsShown(box), parts(box, 'live-row').length]).to.eql([
      ['1 A 1,500', '2 B 200', '3 No name 100'],
      0,
    ]);
    await tell(service, 'act', 'hardDrop');
    expect(rowsShown(box)).to.eql(['1 A 1,500', '2 B 200', '3 Me 200']);
    expect(texts(box, 'live-row').join()).to.include('Me').and.include('playing');
    await tell(service, 'stop');
    expect([rowsShown(box)[2], parts(box, 'live-row').length]).to.eql(['3 Me 200', 0]);
  });

  it('follows its own top and category', async () => {
    const storage = three();
    storage.entries.push(entry('R', 9, { category: 'modern;goal=lines:40', lines: 40, timeMs: 61_230 }));
    const { box } = await mountPanels('<tetris-scoreboard top="1"></tetris-scoreboard>', { storage });
    expect(rowsShown(box)).to.eql(['1 A 1,500']);
    await tell(box.firstChild, 'setAttribute', 'category', 'modern;goal=lines:40');
    expect(rowsShown(box)).to.eql(['1 R 1:01.23']);
  });

  it('shows its own store, which gets the game’s results too', async () => {
    const own = three();
    const game = await mountGame('player="Me"', SCOREBOARD + SCOREBOARD);
    game.lastChild.storage = own;
    const records = heard('tetris-record');
    await settle();
    await finish(game, 3);
    expect([...game.children].map(rowsShown)).to.eql([['1 Me 300'], ['1 A 1,500', '2 Me 300', '3 B 200']]);
    expect([own.saved.length, records.length]).to.eql([1, 1]);
  });

  it('shows the last game’s row and true rank below the rows on show, until the next game', async () => {
    const storage = plainStore([500, 400, 300, 200].map((score) => entry('A', score)));
    const { service, box } = await mountPanels(SCOREBOARD, { storage, player: 'Me' });
    await finish(service, 1);
    await eventually(() => part(box, 'own-row'));
    expect([rowsShown(box).slice(2), texts(box, 'own-row')]).to.eql([['3 A 300', '5 Me 100'], ['5 Me 100']]);
    await tell(service, 'reset');
    expect(texts(box, 'own-row')).to.eql(['5 Me 100']);
    await tell(service, 'start');
    expect(texts(box, 'own-row')).to.eql([]);
    await finish(service, 6);
    expect([rowsShown(box)[0], texts(box, 'own-row')]).to.eql(['1 Me 600', []]);
  });

  it('shows a waiting result below the rows, without a rank', async () => {
    const storage = { ...three(), save: () => new Promise(() => {}) };
    const { service, box } = await mountPanels(SCOREBOARD, { storage });
    await finish(service, 1);
    await eventually(() => part(box, 'own-row'));
    expect(texts(box, 'own-row')).to.eql(['– No name 100 not sent yet']);
  });

  it('shows a week beside all time, each with the game’s rank in it', async () => {
    const storage = three();
    const markup =
      '<tetris-scoreboard top="1" period="Week"></tetris-scoreboard><tetris-scoreboard top="1"></tetris-scoreboard>';
    storage.entries = storage.entries.map((one) => ({ ...one, date: '2020-01-01' }));
    const { service, box } = await mountPanels(markup, { storage, player: 'Me' });
    await finish(service, 3);
    await eventually(() => part(box, 'own-row'));
    expect([...box.children].map(rowsShown)).to.eql([['1 Me 300'], ['1 A 1,500', '2 Me 300']]);
  });

  for (const [attributes, caption] of [
    ['', 'Best scores'],
    ['period="week"', 'Best scores This week'],
    ['category="arcade;start-level=2" period="2027-W04"', 'Best scores Starting level 2 · 2027-W04'],
    ['category="arcade;seed=daily"', 'Best scores Today'],
    ['category="arcade;seed=daily:2027-01-31;speed=1.5"', 'Best scores 2027-01-31 · Speed 1.5'],
    ['category="modern;columns=8;goal=dig:10"', 'Best times Modern · Columns 8 · Dig out 10 rows'],
    ['category="arcade;goal=score:5000;seed=cup"', 'Best times 5,000 points · cup'],
  ]) {
    it(`names its table: ${caption}`, async () => {
      const { box } = await mountPanels(`<tetris-scoreboard ${attributes}></tetris-scoreboard>`);
      if (attributes) await eventually(() => box.firstChild.shadowRoot.querySelector('.table-name'));
      expect(texts(box, 'label')).to.eql([caption]);
    });
  }

  it('reports a period that there is not, and shows the game’s', async () => {
    const errors = heard('tetris-error');
    const { box } = await mountPanels('<tetris-scoreboard period="2027-W60"></tetris-scoreboard>', {
      storage: three(),
    });
    expect([errors.length, rowsShown(box).length]).to.eql([1, 3]);
    expect(errors[0].detail.message).to.include('2027-W60');
  });

  it('ranks races to a score and digs by time, and only finished ones', async () => {
    const run = (name, category, timeMs, more) => entry(name, 100, { category, timeMs, ...more });
    const [score, dig] = ['arcade;goal=score:100', 'modern;goal=dig:5'];
    const storage = plainStore([
      ...[run('slow', score, 9000), run('fast', score, 2000), run('short', score, 1000, { score: 99 })],
      ...[run('slow', dig, 9000, { dug: 5 }), run('fast', dig, 2000), run('short', dig, 1000, { dug: 4 })],
    ]);
    for (const category of [score, dig]) {
      const { box } = await mountPanels(`<tetris-scoreboard category="${category}"></tetris-scoreboard>`, {
        storage,
      });
      expect(rowsShown(box)).to.eql(['1 fast 0:02.00', '2 slow 0:09.00']);
    }
  });

  it('shows a name of zero-width characters as no name', async () => {
    const { box } = await mountPanels(SCOREBOARD, {
      storage: plainStore([entry('\u200b\u2060\u3164', 300)]),
    });
    expect(rowsShown(box)).to.eql(['1 No name 300']);
  });

  it('ends at a whole row in a box that is too low for all', async () => {
    const storage = plainStore([...Array(9).keys()].map((score) => entry('A', score + 1)));
    const { box } = await mountPanels('<tetris-scoreboard top="9"></tetris-scoreboard>', { storage });
    const rows = parts(box, 'row');
    const rowsInView = () => boxOf(rows[0].closest('ol')).height / boxOf(rows[0]).height;
    expect(rowsInView()).to.equal(9);
    for (const style of ['height:131px', 'height:144px', 'max-height:157px']) {
      box.firstChild.style = style;
      expect(rowsInView(), style).to.be.oneOf([2, 3, 4]);
    }
  });

  it('scrolls its own list to the last game’s row', async () => {
    const storage = plainStore([...Array(8).keys()].map((score) => entry('A', 200 + score)));
    const markup = '<tetris-scoreboard top="10" style="height: 160px"></tetris-scoreboard>';
    const { service, box } = await mountPanels(markup, { storage, player: 'Ada' });
    await finish(service, 1);
    const row = parts(box, 'row').at(-1);
    expect(rowsShown(box).at(-1)).to.equal('9 Ada 100');
    expect(boxOf(row).bottom).to.be.closeTo(boxOf(row.closest('ol')).bottom, 1);
  });

  /** A table that changes unannounced, and is read every two seconds. */
  async function mountWall(entries, attributes = '') {
    const storage = plainStore(entries);
    const refresh = () => storage.watchers.forEach((tellWatcher) => tellWatcher());
    const markup = `<tetris-scoreboard refresh=" 2s" ${attributes}></tetris-scoreboard>`;
    const game = await mountPanels(markup, { storage: Object.assign(storage, { refresh }) });
    const marked = () => parts(game.box, 'new-row').map((row) => textOf(row.children[1]));
    async function list(...rows) {
      storage.entries = rows;
      await eventually(
        () => (
          game.time.pass(2000),
          rowsShown(game.box).length === rows.length &&
            rows.every(({ name }) => rowsShown(game.box).join().includes(name))
        ),
      );
      return marked();
    }
    return { ...game, marked, list };
  }

  it('marks a row that arrives for ten seconds, and none that moved, was renamed or filled a gap', async () => {
    const [a, b, c, d] = [entry('A', 400), entry('B', 300), entry('C', 200), entry('D', 100)];
    const { box, time, marked, list } = await mountWall([b, c]);
    expect(marked()).to.eql([]);
    expect(await list(a, b, c)).to.eql(['A']);
    expect(texts(box, 'new-row')).to.eql(['1 A 400 new']);
    await tell(time, 'pass', 10_000);
    expect(marked()).to.eql([]);
    expect(await list(a, { ...c, name: 'Cy' }, d)).to.eql([]);
  });

  it('tells a new row in a list without ids', async () => {
    const [a, b] = [entry('A', 400, { id: '' }), entry('B', 300, { id: '' })];
    const { list } = await mountWall([b]);
    expect(await list(a, b)).to.eql(['A']);
  });

  it('marks no row of another period, nor the page’s own game', async () => {
    const { service, box, marked } = await mountWall([entry('A', 50, { date: '2020-01-01' })]);
    await finish(service, 1);
    await tell(service, 'configure', { storage: service.settings.storage, period: 'day' });
    expect([rowsShown(box).length, marked()]).to.eql([1, []]);
    await tell(service, 'configure', { storage: service.settings.storage, period: 'all' });
    expect([rowsShown(box).length, marked()]).to.eql([2, []]);
  });

  it('reports a refresh that is too short or no number of seconds', async () => {
    const errors = heard('tetris-error');
    await mountPanels(
      ['1', 'soon', '500ms']
        .map((value) => `<tetris-scoreboard refresh="${value}"></tetris-scoreboard>`)
        .join(''),
    );
    expect(errors.map(({ detail }) => /refresh=.*seconds from 2/.test(detail.message))).to.eql([
      true,
      true,
      true,
    ]);
  });

  it('goes on after a store’s refresh has thrown', async () => {
    const storage = { ...plainStore(), refresh: () => JSON.parse('{') };
    const { service, box } = await mountPanels(SCOREBOARD, { storage, player: 'Ada' });
    hideTab()();
    await finish(service, 1);
    expect([rowsShown(box), warnings.length]).to.eql([['1 Ada 100'], 1]);
  });

  it('has no row for a timed run that was abandoned', async () => {
    const { service, time, box } = await mountPanels(SCOREBOARD, { goal: 'seconds:2', player: 'Ada' });
    await finish(service, 3);
    service.start();
    drop(service);
    await tell(time, 'pass', 2000);
    expect(rowsShown(box)).to.eql(['1 Ada 100']);
  });

  it('does not scroll because a page has enlarged its rows’ text', async () => {
    await mount('<style>tetris-scoreboard::part(row) { font-size: 20px }</style>');
    const storage = plainStore([1, 2, 3].map((score) => entry('A', score)));
    const { box } = await mountPanels('<tetris-scoreboard></tetris-scoreboard>', { storage });
    const list = part(box, 'row').closest('ol');
    expect([getComputedStyle(part(box, 'row')).fontSize, list.scrollHeight]).to.eql([
      '20px',
      list.clientHeight,
    ]);
  });

  it('shows markup in a name as text, and lets an Arabic name move nothing', async () => {
    const { box } = await mountPanels(SCOREBOARD, {
      storage: plainStore([entry('<b>A</b>', 300), entry('مريم 7', 200)]),
    });
    expect(rowsShown(box)).to.eql(['1 <b>A</b> 300', '2 مريم 7 200']);
    const [latin, arabic] = parts(box, 'row').map(({ children }) => [
      boxOf(children[0]).left,
      boxOf(children[2]).right,
    ]);
    expect(arabic).to.eql(latin);
  });

  it('says that a result is not saved when storage is full', async () => {
    const { service, box } = await mountPanels(SCOREBOARD);
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    });
    await finish(service, 1);
    expect(texts(box, 'row').join()).to.include('100').and.include('not saved');
    expect(texts(box, 'status').join()).to.include('not saved');
  });

  it('gives a failing store’s cause, and retries', async () => {
    const storage = {
      ...three(),
      watch: () => ({ subscribe: (observer) => observer.error(new Error('No route.')) }),
    };
    const { box } = await mountPanels(SCOREBOARD, { storage });
    expect(texts(box, 'status').join()).to.include('Offline').and.include('No route.');
    storage.watch = three().watch;
    await click(button(box, 'Retry'));
    expect(rowsShown(box)).to.have.length(3);
  });
});

describe('a game’s score', () => {
  for (const [how, end] of Object.entries({
    'on Close': (game) => click(button(game, 'Close')),
    'on removal': (game) => tell(game, 'remove'),
    'on pagehide': () => dispatchEvent(new PageTransitionEvent('pagehide')),
    'when the tab is hidden': hideTab,
  })) {
    it(`is kept ${how}`, async () => {
      const game = await playingGame();
      drop(game, 2);
      await end(game);
      expect(rowsOf(tableOf({}))).to.eql(['200']);
    });
  }

  it('stays one entry when the game goes on after pagehide', async () => {
    const game = await playingGame();
    const overs = heard('tetris-over');
    drop(game);
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    expect(overs).to.have.length(0);
    game.resume();
    drop(game);
    await tell(game, 'stop');
    expect(rowsOf(game.scores)).to.eql(['200']);
  });

  it('reaches a scoreboard’s own store when both are removed together', async () => {
    const box = await mount(
      '<tetris-scoreboard storage="local:side"></tetris-scoreboard><tetris-game></tetris-game>',
    );
    box.lastChild.start();
    drop(box.lastChild);
    await tell(box, 'remove');
    expect(['local', 'local:side'].map((storage) => rowsOf(tableOf({ storage })))).to.eql([['100'], ['100']]);
  });
});

describe('a late name', () => {
  const nameField = (game) => part(boardOf(game), 'field');

  for (const [how, confirm] of Object.entries({
    Enter: () => press('Enter'),
    Menu: (game) => click(button(game, 'Menu')),
  })) {
    it(`is put to the one entry by ${how}, and used for the next game`, async () => {
      const game = await mountGame();
      await finish(game, 2);
      await click(await eventually(() => nameField(game)));
      await sendKeys({ type: '<b>A</b> p' });
      await confirm(game);
      expect([rowsOf(game.scores), game.player]).to.eql([['<b>A</b> p 200'], '<b>A</b> p']);
    });
  }

  it('is not asked of a named player, or for a score that does not rank', async () => {
    const game = await mountGame();
    await finish(game, 0);
    expect(!!nameField(game)).to.equal(false);
    game.player = 'Ada';
    await finish(game, 1);
    expect(!!nameField(game)).to.equal(false);
  });

  it('does not cost an entry its place in a tie', async () => {
    const game = await mountGame('storage="memory" seed="late name"');
    await finish(game, 1);
    const rival = virtualGame({ storage: 'memory', seed: 'late name', player: 'second' }).service;
    await finish(rival, 1);
    await click(await eventually(() => nameField(game)));
    await sendKeys({ type: 'first' });
    await press('Enter');
    expect(rowsOf(game.scores)).to.eql(['first 100', 'second 100']);
  });
});
