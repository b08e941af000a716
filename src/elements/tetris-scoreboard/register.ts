import { define } from '../shared/define.js';
import { TetrisScoreboard } from './scoreboard.js';

define('tetris-scoreboard', TetrisScoreboard);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-scoreboard': TetrisScoreboard;
  }
}

export { TetrisScoreboard };
