import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { latest, movesOf, topOut } from '../support/service.js';
import { boardOf, heard, hold, mount, mountPanels, press, tell } from '../support/widget.js';

const T = { shape: 'T', rotation: 0, left: 4, bottom: 15 };

/** A focused board in its menu, on virtual time. */
async function menu(settings = {}) {
  const game = await mountPanels('<tetris-board></tetris-board>', {
    piece: T,
    autoPause: 'off',
    ...settings,
  });
  boardOf(game.box).focus();
  return { ...game, column: () => game.service.state.piece.bounds.left };
}

describe('the countdown', () => {
  for (const [countdown, goal, counts] of [
    ['auto', 'lines:40', true],
    ['auto', 'endless', false],
    ['on', 'endless', true],
    ['off', 'lines:40', false],
  ]) {
    it(`${counts ? 'comes' : 'does not come'} under ${countdown} with the goal ${goal}, at a start and a resume`, async () => {
      const { service, time } = await menu({ rules: 'modern', countdown, goal });
      for (const keys of [['Enter'], ['KeyP', 'KeyP'], ['KeyR']]) {
        await press(...keys);
        const before = service.replay.count;
        time.pass(1799);
        await press('ArrowUp');
        expect(service.replay.count - before, keys.join()).to.equal(counts ? 0 : 1);
        time.pass(1);
      }
      await press('KeyP');
      expect(latest(service.clock$)).to.equal(counts ? 0 : 1800);
    });
  }

  it('charges a held direction', async () => {
    const { time, column } = await menu({ countdown: 'on' });
    await press('Enter');
    await hold('ArrowLeft');
    expect([1799, 1, 33, 33].map((ms) => (time.pass(ms), column()))).to.eql([4, 3, 2, 1]);
  });
});

describe('a held direction', () => {
  it('takes effect when play begins, even from outside the game', async () => {
    const { service, time, column } = await menu();
    (await mount('<button>Play</button>')).firstChild.focus();
    await hold('ArrowLeft');
    await tell(service, 'start');
    expect([0, 166, 1].map((ms) => (time.pass(ms), column()))).to.eql([3, 3, 2]);
  });

  it('takes effect when play resumes, unless it was let go', async () => {
    const { service, time } = await menu();
    await press('Enter', 'KeyP');
    const release = await hold('ArrowRight');
    await press('KeyP', 'KeyP');
    await release();
    await press('KeyP');
    time.pass(500);
    expect(movesOf(service)).to.eql(['right']);
  });

  it('keeps its charge while the other direction is tapped', async () => {
    const { time, column } = await menu();
    await press('Enter');
    await hold('ArrowLeft');
    time.pass(167);
    await press('ArrowRight');
    expect([0, 33].map((ms) => (time.pass(ms), column()))).to.eql([3, 2]);
  });

  for (const [rules, rows] of Object.entries({ modern: 4, arcade: 1 })) {
    it(`soft-drops ${rows} rows in its first 100 ms under ${rules}`, async () => {
      const { service, time } = await menu({ rules });
      await press('Enter');
      await hold('ArrowDown');
      time.pass(100);
      expect(movesOf(service)).to.have.length(rows);
    });
  }
});

describe('the drop guard', () => {
  for (const [dropGuard, afterMs, pieces] of [
    [undefined, 116, 1],
    [undefined, 117, 2],
    [0, 0, 2],
    [300, 299, 1],
  ]) {
    it(`of ${dropGuard} leaves ${pieces} locked for a drop ${afterMs} ms after a lock by timer`, async () => {
      const { service, time } = await menu({ rules: 'modern', piece: { ...T, bottom: 0 }, dropGuard });
      await press('Enter');
      // The tick is late, so the press itself has to find the lock.
      time.stall(500 + afterMs);
      await press('Space');
      expect(service.state.pieces).to.equal(pieces);
    });
  }

  it('holds back neither act() nor a second hard drop', async () => {
    const { service, time } = await menu({ rules: 'modern', piece: { ...T, bottom: 0 } });
    await press('Enter');
    time.pass(500);
    service.act('hardDrop');
    time.pass(117);
    await press('Space', 'Space');
    expect(service.state.pieces).to.equal(4);
  });
});

describe('after a top-out', () => {
  it('play keys do nothing for 700 ms, and do not reach the page', async () => {
    const { service, time } = await menu({ rules: 'modern' });
    await press('Enter');
    topOut(service);
    const reached = heard('keydown');
    time.pass(699);
    await press('KeyR', 'Space', 'ArrowDown');
    expect([service.phase, reached.length]).to.eql(['over', 0]);
    time.pass(1);
    await press('Space');
    expect(reached).to.have.length(0);
    await press('KeyR');
    expect(service.phase).to.equal('playing');
  });
});
