import { expect } from '@open-wc/testing';
import '../../src/index.js';
import fixture from '../fixtures/replays/modern-v1.json';
import {
  eventually,
  findAll,
  heard,
  mount,
  part,
  parts,
  playingGame,
  press,
  shown,
  tell,
  texts,
} from '../support/widget.js';

const REPLAY = URL.createObjectURL(new Blob([JSON.stringify(fixture)]));
const TAGS = {
  game: '<tetris-game rules="modern" queue="TT" stack="XX.XXXXXXX" autostart ATTRIBUTES></tetris-game>',
  diagram: '<tetris-diagram stack="TTT.XXXXXX" ATTRIBUTES></tetris-diagram>',
  puzzle: '<tetris-puzzle stack="XXX...XXXX" queue="T" goal="lines:1" ATTRIBUTES></tetris-puzzle>',
  replay: `<tetris-replay src="${REPLAY}" paused ATTRIBUTES></tetris-replay>`,
  match: '<tetris-match ATTRIBUTES></tetris-match>',
};

describe('each piece', () => {
  for (const [name, markup] of Object.entries(TAGS)) {
    it(`has its part and its picture in a ${name}, over its colour`, async () => {
      const names = [...'iotszjl'].map((piece) => [piece, `piece-${piece}`]).concat([['filler', 'filler']]);
      const rules = names.map(
        ([piece, property], place) =>
          `.brand { --tetris-${property}-image: url("data:,${piece}") } .brand::part(tile-${piece}) { order: ${place + 1} }`,
      );
      const box = await mount(
        `${markup.replace('ATTRIBUTES', 'class="brand"')}<style>${rules.join('')}</style>`,
      );
      if (name === 'match') box.firstChild.start();
      await eventually(() => parts(box, 'tile').length >= 4);
      for (const tile of parts(box, 'tile')) {
        const { order, backgroundImage, backgroundColor, color } = getComputedStyle(tile);
        const [piece] = names[order - 1];
        expect([...tile.part]).to.include(`tile-${piece}`);
        expect(backgroundImage).to.contain(`url("data:,${piece}")`);
        expect(backgroundColor).to.equal(color);
      }
    });
  }

  it('is named for its colour, in the well and in the preview, and the ghost has no picture', async () => {
    const game = await playingGame(
      'rules="modern" queue="TS" previews="1" stack="LL.XXXXXXX" style="--tetris-piece-t-image: url(data:,t)"',
    );
    expect(['t', 's', 'l', 'filler'].map((name) => parts(game, `tile-${name}`).length)).to.eql([4, 4, 2, 7]);
    expect(getComputedStyle(part(game, 'ghost')).backgroundImage).to.equal('none');
  });
});

describe('theme="page"', () => {
  const all = {
    ...TAGS,
    room: '<tetris-room ATTRIBUTES></tetris-room>',
    'scoreboard alone': '<tetris-scoreboard storage="memory" ATTRIBUTES></tetris-scoreboard>',
  };
  for (const [name, markup] of Object.entries(all)) {
    it(`follows the page's switch in a ${name}, with all that is in it`, async () => {
      const box = await mount(markup.replace('ATTRIBUTES', 'theme="page"'));
      await eventually(() => part(box, 'frame') ?? part(box, 'panel'));
      const lightTexts = () =>
        new Set(shown(box, '.root').map((root) => getComputedStyle(root).color.match(/\d+/)[0] > 128));
      for (const scheme of ['dark', 'light', 'dark', 'normal']) {
        box.style.colorScheme = scheme;
        expect([...lightTexts()]).to.eql([scheme === 'dark']);
      }
    });
  }
});

describe('disable', () => {
  it('takes the moves from the keys, act(), the help and the panels, and leaves the category', async () => {
    const game = await playingGame('rules="modern" queue="TIO" disable="hold, hard-drop"');
    await press('KeyC', 'Space');
    await tell(game, 'act', 'hardDrop');
    await tell(game, 'act', 'hold');
    expect([game.state.pieces, game.state.held, game.state.piece.shape]).to.eql([0, null, 'T']);
    expect(game.service.settings.category).to.equal('modern');
    const named = () => [...texts(game, 'label'), ...findAll(game, 'dt').map((term) => term.textContent)];
    expect(named()).to.include('Soft drop').and.not.include('Hold').and.not.include('Hard drop');

    await tell(game, 'removeAttribute', 'disable');
    await press('Space');
    expect(game.state.pieces).to.equal(1);
    expect(named()).to.include.members(['Hold', 'Hard drop']);
  });

  it('takes them from the touch buttons and a panel that asks for the hold', async () => {
    const panels =
      '<tetris-controls show="touch"></tetris-controls><tetris-preview show="hold"></tetris-preview>';
    const game = await playingGame('rules="modern" disable="hold hardDrop"', panels);
    const labels = findAll(game, '[aria-label]')
      .map((one) => one.getAttribute('aria-label'))
      .join();
    expect(labels)
      .to.match(/Soft drop/)
      .and.not.match(/Hold|Hard drop/);
  });

  it('names a word that is no move, and applies the rest', async () => {
    const errors = heard('tetris-error');
    const game = await playingGame('rules="modern" disable="hold jump"');
    expect(game.disable).to.eql(['hold']);
    expect(errors.map(({ detail }) => detail.message).join()).to.match(/disable has no word "jump"/);
  });
});
