import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/index.js';
import { drop, playPieces } from '../support/service.js';
import { rowsOf, tableOf } from '../support/stores.js';
import { replace, settle } from '../support/undo.js';
import {
  boardOf,
  button,
  click,
  eventually,
  mountGame,
  part,
  press,
  tell,
  texts,
} from '../support/widget.js';

const PANELS = `<div style="display: flex"><tetris-board style="height: 460px"></tetris-board>
  <tetris-controls show="name start close sound"></tetris-controls><tetris-messages></tetris-messages></div>`;
const side = (game) => game.querySelector('tetris-controls');
const stored = () => rowsOf(tableOf({}));

async function type(panel, name) {
  const field = await eventually(() => part(panel, 'field'));
  field.focus();
  field.select();
  await sendKeys({ type: name });
  await settle();
}

async function finishedGame(attributes = '') {
  const game = await mountGame(attributes, PANELS);
  playPieces(game, 2);
  await settle();
  return game;
}

async function pausedGameOf(name, attributes) {
  const game = await mountGame(attributes, PANELS);
  await type(side(game), name);
  game.start();
  drop(game);
  await tell(game, 'pause');
  return game;
}

describe('a name for a nameless result', () => {
  for (const [where, panelOf] of Object.entries({ card: boardOf, side })) {
    for (const [how, leave] of Object.entries({
      'Start is pressed': (game) => click(button(side(game), 'Start')),
      'Close is pressed': (game) => click(button(side(game), 'Close')),
      'the element is removed': (game) => tell(game, 'remove'),
      'the page is left': () => dispatchEvent(new PageTransitionEvent('pagehide')),
    })) {
      it(`that is typed in the ${where} field is saved when ${how}`, async () => {
        const game = await finishedGame();
        await type(panelOf(game), 'ann lee');
        await leave(game);
        expect(stored()).to.eql(['ann lee 200']);
      });
    }
  }
});

describe('a name in the side field', () => {
  it('does not rename a named result', async () => {
    const game = await pausedGameOf('fay', '');
    await tell(game, 'stop');
    await type(side(game), 'gus');
    await tell(game, 'start');
    expect([stored(), game.player]).to.eql([['fay 100'], 'gus']);
  });

  for (const remember of ['on', 'off']) {
    it(`during a named game is for the next, under remember="${remember}"`, async () => {
      const game = await pausedGameOf('fay', `remember="${remember}"`);
      await type(side(game), 'gus');
      await click(button(boardOf(game), 'New game'));
      drop(game, 2);
      await tell(game, 'stop');
      expect(stored()).to.eql(['gus 200', 'fay 100']);
    });
  }

  it('during a nameless game is for that game, as prefer() always is', async () => {
    const game = await mountGame('', PANELS);
    game.start();
    drop(game);
    await type(side(game), 'fay');
    await tell(game, 'restart');
    drop(game, 2);
    game.service.prefer({ player: 'gus' });
    await tell(game, 'stop');
    expect(stored()).to.eql(['gus 200', 'fay 100']);
  });
});

describe('a refused name in the start menu', () => {
  it('is sent at Enter, and a second Enter starts no game', async () => {
    const sent = [];
    replace(window, 'fetch', async (_url, { body }) => {
      if (!body) return Response.json([]);
      const { name } = JSON.parse(body);
      sent.push(name);
      return name ? Response.json({ rank: 1 }) : Response.json({ detail: 'Who are you?' }, { status: 422 });
    });
    const game = await finishedGame('storage="https://scores.test/menu"');
    await tell(game, 'reset');
    await eventually(() => texts(boardOf(game), 'status').join().includes('Score 200: Who are you?'));
    await type(boardOf(game), 'Ada');
    await press('Enter', 'Enter');
    await eventually(() => texts(boardOf(game), 'status').join().includes('Rank 1'));
    expect([sent.filter(Boolean), game.phase]).to.eql([['Ada'], 'menu']);
  });
});

describe('at a kiosk', () => {
  it('New game from a pause is a clean start, messages included', async () => {
    const game = await pausedGameOf('eve', 'remember="off"');
    game.service.prefer({ ghost: false });
    await click(button(boardOf(game), 'New game'));
    expect([stored(), game.player, game.ghost, part(side(game), 'field').value]).to.eql([
      ['eve 100'],
      '',
      true,
      '',
    ]);
    await eventually(() => texts(game, 'message').length);
    expect(texts(game, 'message').join()).not.to.match(/\beve\b/);
  });

  it('a result’s name is not the next player’s', async () => {
    const game = await finishedGame('remember="off"');
    await type(boardOf(game), 'eve');
    await press('Enter');
    await tell(game, 'start');
    expect([stored(), game.player]).to.eql([['eve 200'], '']);
  });
});
