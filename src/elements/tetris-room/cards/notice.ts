import { nothing } from 'lit';
import type { RoomController } from '../controller.js';

export function renderNotice(room: RoomController): unknown {
  return room.view.connection === 'lost' ? room.words.text('offline') : nothing;
}
