import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { replace } from '../support/undo.js';
import { eventually, frames, heard, mount } from '../support/widget.js';

async function complaintsAbout(markup) {
  replace(console, 'warn', () => {});
  const errors = heard('tetris-error');
  await mount(markup);
  await frames(6);
  return errors.map(({ detail }) => detail.message);
}

describe('a tag that ends in "/>"', () => {
  for (const tag of ['tetris-game', 'tetris-scoreboard', 'tetris-board']) {
    it(`says that <${tag} /> hides the article`, async () => {
      const [message, ...more] = await complaintsAbout(`<${tag} /><h2>More</h2><p>Text</p>`);
      expect([message.endsWith(`End it with </${tag}>.`), more]).to.eql([true, []]);
    });
  }

  for (const [name, content] of Object.entries({
    'a slotted heading': '<h2 slot="menu">Blocks</h2>',
    'a layout of the page’s': '<h2>Blocks</h2><tetris-board></tetris-board>',
    'a fallback': '<p>This needs a newer browser.</p>',
  })) {
    it(`is not suspected in a game with ${name}`, async () => {
      expect(await complaintsAbout(`<tetris-game>${content}</tetris-game>`)).to.eql([]);
    });
  }
});

describe('a slip', () => {
  const PUZZLE = 'tetris-puzzle stack="XXXXXX...." queue="I" goal="perfect"';
  for (const [markup, cause] of [
    ['<tetris-game><tetris-board /><tetris-stats /></tetris-game>', 'End it with </tetris-board>.'],
    ['<tetris-game colums="8"></tetris-game>', 'There is no attribute colums. Use columns.'],
    ['<tetris-game startLevel="5"></tetris-game>', 'Use start-level.'],
    ['<tetris-scoreboard src="a.json"></tetris-scoreboard>', 'There is no attribute src.'],
    ['<tetris-game storage="none"></tetris-game>', 'storage="none" is not allowed'],
    ['<tetris-game keys="left: J; right: J"></tetris-game>', 'leaves left no key'],
    ['<tetris-match rules="arcade"></tetris-match>', 'There is no attribute rules.'],
    ['<tetris-match opponent="local" bot-level="4"></tetris-match>', 'bot-level has no effect'],
    ['<tetris-match keys-2="left: J"></tetris-match>', 'keys-2 has no effect'],
    ['<tetris-room room="CDF234"></tetris-room>', 'There is no attribute room. Use server, code'],
    ['<tetris-room spectators></tetris-room>', 'Use spectator.'],
    [`<${PUZZLE} keys="hold: Space"></tetris-puzzle>`, 'leaves hardDrop no key'],
    [`<${PUZZLE} rules="squared" hold="on"></tetris-puzzle>`, 'hold has no effect'],
  ]) {
    it(`is named: ${cause}`, async () => {
      replace(console, 'warn', () => {});
      const errors = heard('tetris-error');
      await mount(markup);
      await eventually(() => errors.length);
      expect(errors[0].detail.message).to.include(cause);
    });
  }

  it('is not seen in what tools add to a tag', async () => {
    const added = 'ngh="0" jsaction="a" typeof="Game" key="1" title="a" hidden class="b" data-v-1';
    expect(await complaintsAbout(`<tetris-game ${added}></tetris-game>`)).to.eql([]);
  });
});
