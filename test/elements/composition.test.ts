import { expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { GameController } from '../../src/index.js';
import { drop } from '../support/service.js';
import { rowsOf, tableOf } from '../support/stores.js';
import { settle } from '../support/undo.js';
import {
  button,
  buttonNames,
  click,
  eventually,
  findAll,
  frames,
  heard,
  mount,
  playingGame,
  press,
  scoreShownBy,
  tell,
  texts,
} from '../support/widget.js';

const game = (id, content = '') =>
  `<tetris-game id="${id}" layout="none" auto-pause="off">${content}</tetris-game>`;
const stats = (attributes = '') => `<tetris-stats ${attributes}></tetris-stats>`;

/** Gives each game a score of its own: 100 for the first, 200 for the second. */
async function score(...games) {
  games.forEach((one, index) => (one.start(), drop(one, index + 1)));
  await settle();
}

async function scored(markup) {
  const box = await mount(markup);
  await score(...box.querySelectorAll('tetris-game'));
  return { box, panel: box.querySelector('tetris-stats') };
}

describe('a panel finds its game', () => {
  it('by its service, then for, then the game around it', async () => {
    const { box, panel } = await scored(
      game('a', `<div><p>${stats('for="b"')}</p></div>`) + game('b') + game('c'),
    );
    expect(scoreShownBy(panel)).to.equal('200');
    panel.service = box.lastChild.service;
    await settle();
    expect(scoreShownBy(panel)).to.equal('300');
    panel.service = undefined;
    await tell(panel, 'removeAttribute', 'for');
    expect(scoreShownBy(panel)).to.equal('100');
  });

  it('as the only one in its root, even if that comes later', async () => {
    const box = await mount(stats());
    await tell(box, 'insertAdjacentHTML', 'beforeend', game('a'));
    await score(box.lastChild);
    expect(scoreShownBy(box.firstChild)).to.equal('100');
  });

  it('by an id in its own root first, and then outward', async () => {
    const box = await mount(`${game('a')}${game('b')}<div></div>`);
    const root = box.lastChild.attachShadow({ mode: 'open' });
    root.innerHTML = game('a') + stats('for="a"') + stats('for="b"');
    await score(box.children[0], box.children[1], root.firstChild);
    expect([...root.children].slice(1).map(scoreShownBy)).to.eql(['300', '200']);
  });

  it('around a shadow root that it is in', async () => {
    const box = await mount(game('a') + game('b', '<div></div>'));
    const root = box.lastChild.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = stats();
    await score(...box.children);
    expect(scoreShownBy(root.firstChild)).to.equal('200');
  });

  it('after it is moved to another', async () => {
    const { box, panel } = await scored(game('a', stats()) + game('b'));
    await tell(box.lastChild, 'append', panel);
    await tell(box.firstChild, 'act', 'hardDrop');
    await tell(box.firstChild, 'act', 'hardDrop');
    expect(scoreShownBy(panel)).to.equal('200');
  });

  it('after the game is replaced', async () => {
    const { box, panel } = await scored(stats('for="a"') + game('a'));
    box.lastChild.outerHTML = game('a');
    await settle();
    expect(scoreShownBy(panel)).to.equal('0');
    await score(box.lastChild);
    expect(scoreShownBy(panel)).to.equal('100');
  });

  it('or names a wrong for, until a game takes that id', async () => {
    const { box, panel } = await scored(stats('for="<i>"') + game('a'));
    expect(texts(panel, 'hint')).to.eql([]);
    await eventually(() => texts(panel, 'hint').join().includes('<i>'));
    await tell(box.lastChild, 'setAttribute', 'id', '<i>');
    expect([texts(panel, 'hint'), scoreShownBy(panel)]).to.eql([[], '100']);
  });

  it('or asks for a choice among several, until one is left', async () => {
    const tags = ['board', 'clock', 'controls', 'messages', 'preview', 'scoreboard', 'stats'];
    const { box, panel } = await scored(
      game('a') + game('b') + tags.map((tag) => `<tetris-${tag}></tetris-${tag}>`).join(''),
    );
    expect(texts(box, 'hint').filter((hint) => hint.includes('for='))).to.have.length(7);
    await tell(box.firstChild, 'remove');
    expect(scoreShownBy(panel)).to.equal('200');
  });

  it('or shares a default one with the panels of its root', async () => {
    const box = await mount(
      `<tetris-controls show="start"></tetris-controls><tetris-board></tetris-board>${stats()}<div></div>`,
    );
    box.lastChild.attachShadow({ mode: 'open' }).innerHTML = stats();
    const locks = heard('tetris-lock');
    await click(button(box, 'Start'));
    await press('Space');
    expect([findAll(box, 'tetris-stats').map(scoreShownBy), locks.length]).to.eql([['100', '0'], 1]);
    await tell(box, 'remove');
    expect(rowsOf(tableOf({}))).to.eql(['100']);
  });

  it('and takes keys for it from anywhere in the page', async () => {
    const box = await mount(`<tetris-board for="a"></tetris-board>${game('a')}${game('b')}`);
    await tell(box.children[1], 'start');
    await press('Space');
    expect([box.children[1].state.pieces, box.children[2].phase]).to.eql([1, 'menu']);
  });
});

describe('two games', () => {
  const pair = async (attributes) => {
    const tag = `<tetris-game layout="board" style="float: left; width: 250px; height: 400px" ${attributes}></tetris-game>`;
    return [...(await mount(tag + tag)).children];
  };

  it('each take only their own keys, and one outlives the other', async () => {
    const [first, second] = await pair('auto-pause="off"');
    first.start();
    await press('Space');
    second.start();
    await press('Space', 'Space');
    expect([first.state.pieces, second.state.pieces]).to.eql([1, 2]);
    await tell(first, 'remove');
    await press('Space');
    expect([first.phase, second.state.pieces]).to.eql(['over', 3]);
  });

  it('pause the one that the player leaves', async () => {
    const [first, second] = await pair('');
    await tell(first, 'start');
    await click(button(second, 'New game'));
    expect([first.phase, second.phase, buttonNames(second)]).to.eql(['paused', 'playing', []]);
  });

  it('can share one keyboard with keys of their own', async () => {
    const [first, second] = await pair('keyboard="page" auto-pause="off"');
    first.keys = 'hardDrop: KeyQ';
    second.keys = 'hardDrop: KeyM';
    first.start();
    second.start();
    await press('KeyQ', 'KeyM', 'KeyM');
    expect([first.state.pieces, second.state.pieces]).to.eql([1, 2]);
  });
});

describe('a page’s own panel', () => {
  class PieceCount extends LitElement {
    game = new GameController(this);
    stats = this.game.watch((service) => service.stats$);

    render() {
      return html`<button @click=${() => this.game.service.act('hardDrop')}>
        ${this.stats.value?.pieces}
      </button>`;
    }
  }
  customElements.define('piece-count', PieceCount);

  it('replaces the layout, reads the streams and gives commands', async () => {
    const own = await playingGame('', '<piece-count></piece-count>');
    await click(button(own, '0'));
    expect([buttonNames(own), findAll(own, 'tetris-board').length]).to.eql([['1'], 0]);
  });

  it('follows its for attribute', async () => {
    const { box } = await scored(`${game('a')}${game('b')}<piece-count for="b"></piece-count>`);
    expect(buttonNames(box)).to.eql(['2']);
  });

  it('stands in for the board when it can take the focus', async () => {
    const own = await playingGame('', '<piece-count tabindex="0"></piece-count>');
    await press('Space');
    await frames();
    expect([buttonNames(own), own.phase]).to.eql([['1'], 'playing']);
  });
});

describe('a page’s own board', () => {
  class OwnBoard extends LitElement {
    game = new GameController(this, { role: 'board' });

    render() {
      return html`<p>Mine</p>`;
    }
  }
  customElements.define('own-board', OwnBoard);
  const BOARD = '<own-board tabindex="0" style="display: block; width: 200px; height: 200px"></own-board>';

  it('takes the focus ahead of any other panel, and keeps it when a panel is clicked', async () => {
    const own = await playingGame('', `<piece-count tabindex="0"></piece-count>${BOARD}${stats()}`);
    await click(own.lastChild);
    await press('Space');
    expect([document.activeElement.localName, own.state.pieces]).to.eql(['own-board', 1]);
  });

  it('pauses the game when it is scrolled away', async () => {
    const own = await playingGame('', `${BOARD}<div style="height: 300vh"></div>`);
    await frames();
    expect(own.phase).to.equal('playing');
    scrollTo(0, 600);
    await eventually(() => own.phase === 'paused');
  });

  it('takes swipes, by a tenth of its width for each column', async () => {
    const own = await playingGame('queue="O"', BOARD);
    for (const [type, clientX] of Object.entries({ pointerdown: 100, pointermove: 55, pointerup: 55 })) {
      own.firstChild.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', clientX }));
    }
    expect(own.state.piece.bounds.left).to.equal(2);
  });
});
