import { define } from '../base/define.js';
import { TetrisRoom } from './room.js';

define('tetris-room', TetrisRoom);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-room': TetrisRoom;
  }
}

export { TetrisRoom };
