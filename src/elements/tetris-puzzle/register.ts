import { define } from '../shared/define.js';
import { TetrisPuzzle } from './puzzle.js';

define('tetris-puzzle', TetrisPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-puzzle': TetrisPuzzle;
  }
}

export { TetrisPuzzle };
