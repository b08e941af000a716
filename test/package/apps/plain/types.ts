import { GameService, registerStorage, type ScoreStore } from 'tetris-elements';
import { TetrisBoard } from 'tetris-elements/elements/tetris-board';
import { toGrid } from 'tetris-elements/engine';

export const board: TetrisBoard = document.createElement('tetris-board');
const game = document.createElement('tetris-game');
game.rules = 'modern';
game.addEventListener('tetris-over', ({ detail }) => detail.entry.score.toFixed());
document.addEventListener('tetris-clear', ({ detail }) => detail.rows.toFixed());
new GameService().state$.subscribe((state) => state && toGrid(state));

declare const store: ScoreStore;
registerStorage('mine', () => store);

// @ts-expect-error: there is no such action.
game.act('jump');
// @ts-expect-error: the phase is read-only.
game.phase = 'over';
// @ts-expect-error: this event has no entry.
game.addEventListener('tetris-start', ({ detail }) => detail.entry);
