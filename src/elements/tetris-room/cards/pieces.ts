/** What several of a room's cards have. */
import { html, nothing } from 'lit';
import { sourceOf } from '../../../game/game-service.js';
import { isHost, ownMember } from '../../../game/room/view.js';
import { hasEnoughPlayers, type RoomState } from '../../../rooms/state.js';
import { NO_BAN_REASON } from '../../../scores/model/delivery.js';
import { button, soundButton } from '../../ui/buttons.js';
import { showSettings } from '../../ui/dialogs.js';
import { fullscreenButton } from '../../ui/fullscreen-button.js';
import { ICONS } from '../../ui/icons.js';
import { nameField, nameNextGame, takesNames } from '../../ui/name-field.js';
import { withNames } from '../../ui/names.js';
import type { RoomController } from '../controller.js';
import { PROBLEM_TEXTS, tieText, upsetText, waitingText } from './texts.js';

export interface Card {
  /** Its name for a screen reader. */
  readonly label: string;
  readonly content: unknown;
}

export function renderProblem({ view: { problem }, words }: RoomController): unknown {
  // Start says so itself, and only for as long as it holds.
  if (!problem || problem.code === 'too-few') return nothing;
  const { code, message } = problem;
  const isQuoted = (code === 'name' || code === 'banned') && message !== NO_BAN_REASON;
  return html`<p class="problem" part="status">
    ${words.text(PROBLEM_TEXTS[code])} ${isQuoted ? html`<bdi>${message}</bdi>` : nothing}
  </p>`;
}

/** What has happened to the match, and to this player. */
export function renderNews({ cards, words }: RoomController, state: RoomState): unknown {
  const news = [
    upsetText(state, words) || tieText(state, words),
    cards.notice && words.text(cards.notice),
  ].filter(Boolean);
  return news.map((text) => html`<p class="news" part="status">${text}</p>`);
}

export function renderOwnName({ host, view, words, admission }: RoomController, enter?: () => void): unknown {
  const settings = host.service.upcomingSettings;
  if (admission.isSpectator || !takesNames(settings) || ownMember(view)?.isNamed) return nothing;
  return html`<label class="field">
    <span class="label" part="label">${words.text('askName')}</span>
    ${nameField({
      name: settings.player,
      placeholder: ownMember(view)?.name,
      suggests: settings.remember,
      isRefused: view.problem?.code === 'name',
      type: nameNextGame(sourceOf(host.service)),
      enter,
    })}
  </label>`;
}

/** The host's Start or Rematch, and for the others who they wait for. */
export function renderStart(room: RoomController, state: RoomState): unknown {
  const { view, words } = room;
  if (!isHost(view))
    return html`<p class="waiting" part="status">${withNames(waitingText(state, words))}</p>`;
  const isRematch = state.phase === 'over';
  const start = () => room.send({ type: 'start' });
  return [
    hasEnoughPlayers(state) ? nothing : html`<p class="hint" part="status">${words.text('needsTwo')}</p>`,
    button(isRematch ? 'play-again' : 'start', words.text(isRematch ? 'rematch' : 'start'), start, {
      primary: true,
      disabled: !hasEnoughPlayers(state) || view.connection !== 'open',
    }),
  ];
}

export function renderFullscreen({ cards: { fullscreen }, host, words }: RoomController): unknown {
  return fullscreen && fullscreenButton(fullscreen, words, host.service.settings.fullscreen);
}

/** The quiet row at a card's foot, which ends with the way out. */
export function renderTools(room: RoomController, { phase, members }: RoomState): unknown {
  const { host, view, words, cards, admission } = room;
  const isInMatch = phase === 'playing';
  const hasSettings = !isInMatch && !admission.isSpectator;
  const leave = (press: MouseEvent) =>
    isInMatch || members.length > 1 ? cards.ask({ type: 'leave' }, press) : admission.leave();
  const abort = (press: MouseEvent) => cards.ask({ type: 'abort' }, press);
  // After a match, this leads to the lobby.
  const change = () => room.send({ type: 'abort' });
  return html`<div class="tools">
    ${hasSettings ? button('settings', words.text('settings'), () => showSettings(host), { icon: ICONS.settings }) : nothing}
    ${soundButton(host.service.settings.sound, sourceOf(host.service), words)} ${renderFullscreen(room)}
    ${isHost(view) && isInMatch ? button('abort', words.text('abort'), abort) : nothing}
    ${isHost(view) && phase === 'over' ? button('change', words.text('changeGame'), change) : nothing}
    ${button('leave', words.text('leave'), leave)}
  </div>`;
}
