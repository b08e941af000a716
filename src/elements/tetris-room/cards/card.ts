import { nothing } from 'lit';
import type { RoomController } from '../controller.js';

export function renderCard(room: RoomController): unknown {
  return room.view.room?.code ?? nothing;
}
