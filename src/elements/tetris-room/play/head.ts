import { html, nothing } from 'lit';
import { parseGoal } from '../../../engine/goal.js';
import { figure } from '../../ui/figure.js';
import type { RoomController } from '../controller.js';

/** From here on, a race's clock counts down to its limit. The first finish brings the limit this near. */
const NEAR_MS = 60_000;
const HURRY_MS = 10_000;

function renderClock({ view: { seconds, limitMs }, host, words }: RoomController): unknown {
  if (seconds === null) return nothing;
  const goalMs = parseGoal(host.service.settings.goal).limitMs;
  const playedMs = Math.max(0, seconds * 1000);
  // The round's time is in whole seconds, and a limit is not.
  const leftMs = Math.max(0, Math.floor(Math.min(goalMs, limitMs) / 1000) * 1000 - playedMs);
  const countsDown = goalMs < Infinity || leftMs <= NEAR_MS;
  return html`<p class="head-clock ${leftMs <= HURRY_MS ? 'danger' : ''}" part="stat">
    <span class="value" part="value" role="timer" aria-labelledby="clock"
      >${figure(words.time(countsDown ? leftMs : playedMs))}</span
    >
    <span class="label" part="label" id="clock">${words.text(countsDown ? 'timeLeft' : 'time')}</span>
  </p>`;
}

/** The round, how many are still in it, and its clock. */
export function renderHead(room: RoomController): unknown {
  const { view, words } = room;
  if (!view.room?.round) return nothing;
  const { number, players } = view.room.round;
  const { rounds } = view.room.terms;
  const playing = players.filter(({ id }) => !view.endings[id]).length;
  return html`<p class="head-round">
      <b>${words.text('roundOfAll', { round: number, count: rounds })}</b>
      ${players.length > 2 ? html`<span class="label" part="label">${words.text('stillPlaying', { count: playing })}</span>` : nothing}
    </p>
    ${renderClock(room)}`;
}
