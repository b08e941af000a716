import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { replace } from '../support/undo.js';
import { wav } from '../support/wav.js';
import { button, click, eventually, mountPanels, tell } from '../support/widget.js';

/** The audio context of each note that is started. */
function hearNotes() {
  const notes = [];
  const { start } = AudioScheduledSourceNode.prototype;
  replace(AudioScheduledSourceNode.prototype, 'start', function (...times) {
    notes.push(this.context);
    start.apply(this, times);
  });
  return notes;
}

async function soundingGame() {
  const notes = hearNotes();
  const game = await mountPanels(
    '<tetris-board></tetris-board><tetris-controls show="sound"></tetris-controls>',
    { autoPause: 'off' },
  );
  const notesOf = (action) => {
    const before = notes.length;
    game.service.act(action);
    return notes.length - before;
  };
  const muteButton = button(game.box.lastChild, 'Sound');
  await click(button(game.box, 'New game'));
  expect([notesOf('hardDrop'), notes.length, muteButton.ariaPressed]).to.eql([0, 0, 'false']);
  await click(muteButton);
  await eventually(() => notesOf('rotateCw') + notesOf('left') + notesOf('right'));
  return { ...game, notes, notesOf, muteButton };
}

describe('sound', () => {
  it('is off until its button is pressed, and off again after', async () => {
    const { notesOf, muteButton } = await soundingGame();
    expect(['left', 'hold', 'hardDrop'].map(notesOf)).not.to.include(0);
    expect(muteButton.ariaPressed).to.equal('true');
    await click(muteButton);
    expect(notesOf('hardDrop')).to.equal(0);
  });

  it('is silent at volume 0, and before a gesture', async () => {
    const { service, notesOf } = await soundingGame();
    const restore = replace(navigator, 'userActivation', { hasBeenActive: false });
    expect(notesOf('hardDrop')).to.equal(0);
    restore();
    service.configure({ volume: 0 });
    expect(notesOf('hardDrop')).to.equal(0);
  });

  it('marks a countdown, and the move that passes the player’s best', async () => {
    const { service, time, notes, notesOf } = await soundingGame();
    await tell(service, 'stop');
    await tell(service, 'start', { countdown: true });
    const beforeGo = notes.length;
    time.pass(1500);
    expect(notes.length).to.equal(beforeGo + 1);
    const [equalling, passing, after] = ['hardDrop', 'hardDrop', 'hardDrop'].map(notesOf);
    expect([passing > equalling, after]).to.eql([true, equalling]);
  });

  it('plays the page’s file in place of a built-in sound', async () => {
    const { service, notesOf } = await soundingGame();
    const lengths = [];
    const { start } = AudioBufferSourceNode.prototype;
    replace(AudioBufferSourceNode.prototype, 'start', function (...times) {
      lengths.push(Math.round(this.buffer.duration));
      start.apply(this, times);
    });
    service.configure({ sounds: `move: data:audio/wav;base64,${btoa(String.fromCharCode(...wav(1)))}` });
    await eventually(() => notesOf('left') + notesOf('right') === 0 && lengths.includes(1));
  });

  it('has one audio context, which is closed when the game leaves the page', async () => {
    const { box, notes, notesOf } = await soundingGame();
    notesOf('hardDrop');
    expect(new Set(notes).size).to.equal(1);
    box.remove();
    await eventually(() => notes[0].state === 'closed');
  });
});
