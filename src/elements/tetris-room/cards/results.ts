import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { parseGoal } from '../../../engine/goal.js';
import type { Translator } from '../../../i18n/translator.js';
import { lastRoundPlaces, matchPlaces } from '../../../rooms/scoring.js';
import type { Place, RoomState, RoundPlace } from '../../../rooms/state.js';
import type { Terms } from '../../../rooms/terms.js';
import { title } from '../../ui/card.js';
import { progressOf } from '../../ui/progress.js';
import type { RoomController } from '../controller.js';
import { renderInvitation } from './invitation.js';
import { renderNews, renderOwnName, renderProblem, renderStart, renderTools, type Card } from './pieces.js';
import { CROWD } from './players.js';
import { nextText, verdictOf } from './texts.js';

/** What the place was earned by. In versus that is how long the player lasted. */
function figureOf({ ending, figures }: RoundPlace, { goal }: Terms, words: Translator): string {
  if (ending === 'forfeit') return words.text('forfeit');
  if (goal === 'versus') return words.time(figures.timeMs);
  const parsed = parseGoal(goal);
  if (parsed.isReached(figures)) return words.time(figures.timeMs, true);
  const { label, value } = progressOf(parsed, figures, words);
  return `${label} ${value}`;
}

function renderRow({ view, words }: RoomController, { id, name, place }: Place, figures: unknown): unknown {
  const own = id === view.you;
  return html`<li class=${classMap({ own, first: place === 1 })} part="row${own ? ' own-row' : ''}">
    <span class="place">${words.number(place)}</span>
    <bdi translate="no" .textContent=${name}></bdi> ${figures}
  </li>`;
}

function renderList(part: string, heading: string, rows: unknown[]): unknown {
  return html`<div class="places ${classMap({ crowd: rows.length > CROWD })}" part=${part}>
    <p class="label" part="label">${heading}</p>
    <ol tabindex="0" aria-label=${heading}>
      ${rows}
    </ol>
  </div>`;
}

/** The last round's places and the match's. After one round they are the same. */
function renderLists(room: RoomController, state: RoomState): unknown {
  const { words } = room;
  const { results, terms, phase } = state;
  const roundRows = lastRoundPlaces(state)
    .filter(({ id }) => !state.removed.includes(id))
    .map((place) =>
      renderRow(
        room,
        place,
        html`<span class="hint">${figureOf(place, terms, words)}</span>
          <b class="points" dir="ltr">+${words.number(place.points)}</b>`,
      ),
    );
  const heading = words.text('round', { count: results.length });
  if (results.length === 1) return renderList('places standings', heading, roundRows);
  const matchRows = matchPlaces(state).map((place) =>
    renderRow(room, place, html`<b class="points">${words.text('goalScore', { count: place.points })}</b>`),
  );
  const lists = [
    renderList('places', heading, roundRows),
    renderList('standings', words.text('standings'), matchRows),
  ];
  return phase === 'over' ? lists.reverse() : lists;
}

function resultCard(
  room: RoomController,
  state: RoomState,
  label: string,
  more: unknown,
  next: unknown,
): Card {
  const content = html`${title(label)} ${renderNews(room, state)}
    <div class="lists">${renderLists(room, state)}</div>
    ${more}
    <div class="foot">
      <div class="next">${next}</div>
      ${renderTools(room, state)}
    </div>`;
  return { label, content };
}

export function breakCard(room: RoomController, state: RoomState): Card {
  const { view, words } = room;
  const verdict = verdictOf('round', lastRoundPlaces(state), view.you, words);
  const next = html`<p class="waiting" part="status">${nextText(state, words)}</p>`;
  return resultCard(room, state, verdict, nothing, next);
}

export function finalCard(room: RoomController, state: RoomState): Card {
  const verdict = verdictOf('match', matchPlaces(state), room.view.you, room.words);
  const more = [renderOwnName(room), renderProblem(room), renderInvitation(room, state)];
  return resultCard(room, state, verdict, more, renderStart(room, state));
}
