import { define } from '../shared/define.js';
import { TetrisBoard } from './board.js';

define('tetris-board', TetrisBoard);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-board': TetrisBoard;
  }
}

export { TetrisBoard };
