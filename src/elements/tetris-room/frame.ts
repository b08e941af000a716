import { html } from 'lit';
import '../tetris-board/register.js';
import { renderCard } from './cards/card.js';
import type { RoomController } from './controller.js';

export function renderFrame(room: RoomController): unknown {
  return html`<div class="content frame" part="frame" lang=${room.words.language}>
    <tetris-board .service=${room.host.service}></tetris-board>${renderCard(room)}
  </div>`;
}
