import { expect } from '@open-wc/testing';
import { map, NEVER, of } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { autoRepeat } from '../../src/input/auto-repeat.js';

const PRESSES = {
  L: { down: true, control: 'a', intent: 'left' },
  R: { down: true, control: 'b', intent: 'right' },
  T: { down: true, control: 'c', intent: 'rotateCw' },
  l: { down: false, control: 'a' },
  x: { down: false },
};
const INTENTS = { L: 'left', R: 'right', T: 'rotateCw' };

function expectRepeats(presses, intents) {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).to.eql(expected));
  scheduler.run(({ hot, expectObservable }) => {
    const timing = () => ({ das: 4, arr: 2, softDrop: null });
    const repeat = autoRepeat({ timing, active$: of(true), pieceChanges$: NEVER, scheduler });
    expectObservable(
      hot(presses, PRESSES).pipe(
        repeat,
        map(({ intent }) => intent),
      ),
    ).toBe(intents, INTENTS);
  });
}

describe('the repeat operator', () => {
  it('repeats a shift after the delay until it is let go', () => expectRepeats('L--------l', 'L---L-L-L'));
  it('never repeats a turn, and lets one interrupt nothing', () => expectRepeats('LT-----x', 'LT--L-L'));
  it('repeats only the later of two shifts', () => expectRepeats('L-R------x', 'L-R---R-R'));
});
