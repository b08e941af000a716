import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { drop, summary } from '../support/service.js';
import {
  click,
  eventually,
  frames,
  hideTab,
  mount,
  mountGame,
  mountPanels,
  on,
  part,
  press,
  tell,
} from '../support/widget.js';

const page = (mode) => `<button>Like</button><input><span>Text</span><dialog><button>Accept</button></dialog>
  <tetris-game layout="board" style="height: 400px" auto-pause="${mode}"></tetris-game><div style="height: 300vh"></div>`;

describe('auto-pause', () => {
  for (const [what, pausesUnder, happen] of [
    ['the tab is hidden', ['focus', 'hidden'], hideTab],
    ['the window loses focus', ['focus'], () => dispatchEvent(new Event('blur'))],
    ['the board is scrolled away', ['focus'], () => scrollTo(0, 900)],
    ['a field is clicked', ['focus'], (box) => click(box.querySelector('input'))],
    ['plain text is clicked', ['focus'], (box) => click(box.querySelector('span'))],
    ['a modal dialog with only a button opens', ['focus'], (box) => box.querySelector('dialog').showModal()],
    ['a button is clicked', [], (box) => click(box.querySelector('button'))],
    ['the well is clicked', [], (box) => click(part(box, 'well'))],
  ]) {
    for (const mode of ['focus', 'hidden', 'off']) {
      const pauses = pausesUnder.includes(mode);
      it(`${mode} ${pauses ? 'pauses' : 'plays on'} when ${what}`, async () => {
        const box = await mount(page(mode));
        const game = box.querySelector('tetris-game');
        await tell(game, 'start');
        await happen(box);
        await (pauses ? eventually(() => game.phase !== 'playing') : frames());
        expect(game.phase).to.equal(pauses ? 'paused' : 'playing');
      });
    }
  }

  it('shows the same well, paused, after a minute in a hidden tab', async () => {
    const { service, time } = await mountPanels('<tetris-board></tetris-board>');
    await tell(service, 'start');
    drop(service);
    const before = summary(service.state);
    const showTab = hideTab();
    time.pass(60_000);
    showTab();
    expect([service.phase, summary(service.state)]).to.eql(['paused', before]);
  });

  it('lets a page’s button start and resume a game that is out of view', async () => {
    const box = await mount(
      '<button>Play</button><div style="height: 200vh"></div><tetris-game></tetris-game>',
    );
    const game = box.lastChild;
    on(box.firstChild, 'click', () => (game.start(), game.resume()));
    for (const pieces of [1, 2]) {
      await click(box.firstChild);
      await frames();
      await press('Space');
      expect([game.phase, game.state.pieces]).to.eql(['playing', pieces]);
      game.pause();
    }
  });

  it('does not play an autostart game in a tab that was opened in the background', async () => {
    hideTab();
    const game = await mountGame('autostart auto-pause="hidden"');
    await frames();
    expect(game.phase).not.to.equal('playing');
  });
});
