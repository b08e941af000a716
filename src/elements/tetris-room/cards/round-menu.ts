import { button } from '../../ui/buttons.js';
import type { RoomController } from '../controller.js';

export function renderRoundMenu(room: RoomController): unknown {
  return button('leave', room.words.text('leave'), () => room.admission.leave());
}
