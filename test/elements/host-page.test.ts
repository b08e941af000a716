import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { watchGame } from '../../src/index.js';
import { drop, latest, movesOf } from '../support/service.js';
import { entry, plainStore, rowsOf, tableOf } from '../support/stores.js';
import { afterThisTest, settle } from '../support/undo.js';
import {
  boardOf,
  boxOf,
  button,
  click,
  drawnCells,
  eventually,
  find,
  findAll,
  frames,
  heard,
  mount,
  mountGame,
  on,
  part,
  playingGame,
  press,
  tell,
} from '../support/widget.js';

const codesHeard = () => {
  const events = ['keydown', 'keypress', 'keyup'].map((type) => heard(type));
  return () => [...new Set(events.flat().map(({ code }) => code))];
};

function swipe(board, from, to) {
  for (const [type, clientX] of Object.entries({ pointerdown: from, pointermove: to, pointerup: to })) {
    part(board, 'well').dispatchEvent(
      new PointerEvent(type, { pointerType: 'touch', clientX, bubbles: true, composed: true }),
    );
  }
}

describe('the host page', () => {
  for (const keyboard of ['focus', 'page']) {
    it(`hears none of the keys that a game uses under keyboard="${keyboard}", and all others`, async () => {
      const game = await playingGame(`keyboard="${keyboard}"`);
      const reached = codesHeard();
      await press('ArrowRight', 'Space', 'KeyN', 'Escape');
      expect([game.phase, reached()]).to.eql(['paused', ['KeyN']]);
    });
  }

  it('hears nothing that is typed into our field, nor Space on our button', async () => {
    const game = await mountGame('', '<tetris-controls show="name sound"></tetris-controls>');
    const reached = codesHeard();
    part(game, 'field').focus();
    await sendKeys({ type: 'ann lee' });
    button(game, 'Sound').focus();
    await press('Space');
    expect([game.player, game.sound, reached()]).to.eql(['ann lee', true, []]);
  });

  it('is not scrolled in play by keys that the game has no use for', async () => {
    await mount('<div style="height: 300vh; float: right"></div>');
    const game = await playingGame('keys="hardDrop: KeyX; softDrop:" layout="board" style="height: 300px"');
    const before = scrollY;
    await press('Space', 'ArrowDown', 'PageDown', 'End');
    await frames(6);
    expect([scrollY, game.phase]).to.eql([before, 'playing']);
  });

  it('hears no swipe in play, and may scale the game', async () => {
    const game = await playingGame('layout="board" queue="O" style="transform: scale(0.5)"');
    const reached = ['pointerdown', 'pointermove', 'pointerup'].map((type) => heard(type));
    swipe(game, 0, (boxOf(part(game, 'well')).width / 10) * 2.2);
    expect([movesOf(game), reached.flat().length]).to.eql([['right', 'right'], 0]);
  });

  it('hears a wheel turn, unless it scrolls a list of ours', async () => {
    const game = await mountGame('top="40"', '<tetris-scoreboard style="height: 120px"></tetris-scoreboard>');
    const reached = heard('wheel');
    const turnOver = async (rows) => {
      game.storage = plainStore(Array.from({ length: rows }, (_, row) => entry('A', row + 1)));
      await frames();
      part(game, 'row').dispatchEvent(new WheelEvent('wheel', { bubbles: true, composed: true }));
      return reached.length;
    };
    expect([await turnOver(1), await turnOver(40)]).to.eql([1, 1]);
  });

  it('can move a game into a frame, where it looks and plays the same', async () => {
    const frame = (await mount('<iframe srcdoc="<!doctype html>" width="500" height="500"></iframe>'))
      .firstChild;
    await eventually(() => frame.contentDocument.URL === 'about:srcdoc' && frame.contentDocument.body);
    const game = await playingGame('layout="board" queue="O" style="width: 300px; height: 440px"');
    const before = boxOf(part(game, 'well')).width;
    await tell(frame.contentDocument.body, 'append', game);
    await tell(game, 'pause');
    await tell(game, 'resume');
    await press('ArrowLeft');
    await new Promise((passed) => setTimeout(passed, 300));
    expect([boxOf(part(game, 'well')).width, movesOf(game), game.phase]).to.eql([
      before,
      ['left'],
      'playing',
    ]);
    await tell(game, 'remove');
  });

  it('is told when two games listen to the same keys', async () => {
    const errors = heard('tetris-error');
    await mount(`<tetris-game keyboard="page" layout="none"></tetris-game>
      <tetris-game keyboard="page" layout="none" rules="squared" keys="left: KeyJ; right: KeyL; rotateCw: KeyI; hardDrop: KeyM; softDrop: KeyK"></tetris-game>`);
    await eventually(() => errors.length);
    await settle();
    expect(errors.map(({ detail }) => detail.message.match(/use (.*?)\./)[1])).to.eql(['ArrowDown']);
  });
});

describe('a game that nobody could play', () => {
  it('is not started by Enter in a lone scoreboard', async () => {
    const panel = (await mount('<tetris-scoreboard tabindex="0"></tetris-scoreboard>')).firstChild;
    panel.focus();
    await press('Enter');
    expect(panel.service.phase).to.equal('menu');
  });

  it('is not started by a listener as its element is removed, or later', async () => {
    const game = await playingGame();
    const overs = heard('tetris-over', game);
    on(game, 'tetris-over', () => game.start());
    await tell(game, 'remove');
    await tell(game, 'start');
    expect([overs.length, game.phase]).to.eql([1, 'over']);
  });

  it('starts if it was never in the page, or is put back at once', async () => {
    const game = document.createElement('tetris-game');
    await tell(game, 'start');
    expect(game.phase).to.equal('playing');
    const box = await mount('', (box) => box.append(game));
    await tell(game, 'remove');
    game.start();
    await tell(box, 'append', game);
    expect(game.phase).to.equal('playing');
  });

  it('plays again after start, close and start', async () => {
    const game = await playingGame();
    await tell(game, 'close');
    await frames();
    await tell(game, 'start');
    await frames(6);
    expect(game.phase).to.equal('playing');
  });
});

describe('keep-alive', () => {
  it('pauses a removed game, records its score, and lets it go on when it is back', async () => {
    const game = await playingGame('keep-alive');
    const [box, overs] = [game.parentNode, heard('tetris-over', game)];
    drop(game);
    await tell(game, 'remove');
    await tell(game, 'resume');
    expect([game.phase, overs.length, rowsOf(tableOf({}))]).to.eql(['paused', 0, ['100']]);
    await tell(box, 'append', game);
    await tell(game, 'resume');
    await press('Space');
    await tell(game, 'stop');
    expect(rowsOf(tableOf({}))).to.eql(['200']);
  });

  it('drops a game that another element has finished meanwhile', async () => {
    const game = await playingGame('keep-alive');
    const box = game.parentNode;
    drop(game);
    await tell(game, 'remove');
    const other = await mountGame();
    other.service.continue();
    drop(other, 2);
    await tell(other, 'stop');
    await tell(box, 'append', game);
    expect([game.phase, rowsOf(tableOf({}))]).to.eql(['menu', ['300']]);
  });
});

describe('a page’s own', () => {
  const COMMANDS = ['start', 'pause', 'resume', 'restart', 'stop', 'reset', 'jump', 'close'];
  const BUTTONS = COMMANDS.map((name) => `<button data-tetris="${name}"><b>${name}</b></button>`).join('');

  it('data-tetris buttons run their commands once, as the player, and a bad one names itself', async () => {
    const game = await mountGame(
      'countdown="on"',
      `${BUTTONS}<tetris-board style="height: 200px"></tetris-board>`,
    );
    const [starts, errors] = [heard('tetris-start'), heard('tetris-error')];
    const phases = [];
    for (const name of COMMANDS) {
      await click(button(game, name));
      if (name === 'start') await press('Space');
      phases.push(`${game.phase} ${game.state?.pieces ?? ''}`.trim());
    }
    expect(phases).to.eql([
      'playing 0',
      'paused 0',
      'playing 0',
      'playing 0',
      'over 0',
      'menu',
      'menu',
      'closed',
    ]);
    expect(starts).to.have.length(2);
    expect(errors.map(({ detail }) => detail.message).join()).to.match(/jump.*start, pause/);
  });

  it('texts can be an attribute, as pairs or as JSON, and an unknown key names itself', async () => {
    const errors = heard('tetris-error');
    const game = await mountGame('strings=" title: Blocks; a; b ;Play-Again: Once: more; "');
    expect(game.strings).to.eql({ title: 'Blocks; a; b', playAgain: 'Once: more' });
    await tell(game, 'setAttribute', 'strings', '{ "title": "<b>", "titel": "x" }');
    expect(part(game, 'title').textContent).to.equal('<b>');
    await tell(game, 'setAttribute', 'strings', '{ "title": ');
    expect(errors.map(({ detail }) => detail.message.slice(0, 26))).to.eql([
      'strings has no key "titel"',
      'strings="{ \\"title\\": " is',
    ]);
  });

  it('panel needs no Lit: watchGame follows it into a game and out, until it is stopped', async () => {
    const game = await mountGame();
    const panel = document.createElement('p');
    const log = [];
    const stop = watchGame(panel, (service) => {
      log.push(service === game.service ? 'linked' : 'other');
      return () => log.push('left');
    });
    afterThisTest(stop);
    await tell(game, 'append', panel);
    expect([log, findAll(game, 'tetris-board').length]).to.eql([['linked'], 0]);
    await tell(panel, 'setAttribute', 'for', 'none');
    await tell(panel, 'removeAttribute', 'for');
    await tell(panel, 'remove');
    await tell(game, 'append', panel);
    stop();
    await settle();
    expect(log.join(' ')).to.equal('linked left linked left linked left');
    expect(findAll(game, 'tetris-board')).to.have.length(1);
  });
});

describe('self-play', () => {
  it('plays by itself with no menu, events or scores, and gives the game back', async () => {
    const events = ['start', 'lock', 'over'].map((name) => heard(`tetris-${name}`));
    const game = await mountGame('self-play layout="compact" columns="8" rows="14"');
    const { pieces } = await eventually(() => game.state);
    await eventually(() => game.state.pieces > pieces);
    await tell(game, 'start');
    expect([
      events.flat().length,
      localStorage.length,
      !!part(game, 'menu'),
      !!find(game, '[tabindex="0"]'),
    ]).to.eql([0, 0, false, false]);
    expect(drawnCells(game).length).to.be.above(3);
    await tell(game, 'removeAttribute', 'self-play');
    expect(game.phase).to.equal('menu');
    await tell(game, 'start');
    await press('Space');
    expect([latest(game.service.stats$).pieces, boardOf(game).service]).to.eql([1, game.service]);
  });

  it('rests while it is out of view', async () => {
    const box = await mount(
      '<div style="height: 300vh"></div><tetris-game self-play layout="board"></tetris-game>',
    );
    const still = await eventually(() => box.lastChild.state);
    await new Promise((passed) => setTimeout(passed, 400));
    expect(box.lastChild.state === still).to.equal(true);
    box.lastChild.scrollIntoView();
    await eventually(() => box.lastChild.state !== still);
  });
});
