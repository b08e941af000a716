import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { eventually, mount, parts, press } from '../support/widget.js';

describe('full screen that the browser refuses', () => {
  it('fills the window from under a transform, until Esc', async () => {
    const box = await mount(
      '<div style="transform: scale(1); overflow: hidden"><tetris-game fullscreen layout="board" style="width: 300px; margin: 9px"></tetris-game></div>',
    );
    const game = box.querySelector('tetris-game');
    const before = box.innerHTML;
    game.requestFullscreen = () => Promise.reject(new TypeError('Refused'));
    await eventually(() => parts(game, 'fullscreen-button').length === 1);
    parts(game, 'fullscreen-button')[0].click();
    await eventually(() => game.offsetHeight === innerHeight);
    const { x, y, width } = game.getBoundingClientRect();
    expect([x, y, width]).to.eql([0, 0, document.documentElement.clientWidth]);
    await press('Escape');
    await eventually(() => box.innerHTML === before);
    expect(game.offsetWidth).to.equal(300);
  });
});
