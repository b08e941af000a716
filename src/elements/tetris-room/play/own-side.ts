import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { parseGoal } from '../../../engine/goal.js';
import { renderAttack, renderBoard, renderMeter, renderPreview, renderStat } from '../../ui/side/side.js';
import type { RoomController } from '../controller.js';
import { captionOf, liveFigure } from './figures.js';
import { renderMark } from './marks.js';

/** The player's own well, with its hold, queue and figure. */
export function renderOwnSide({ host, view, words, play: { tally } }: RoomController): unknown {
  const { service } = host;
  const { actions, previews, goal } = service.settings;
  const { room, state, isPlaying, endings, you } = view;
  const versus = !room || room.terms.goal === 'versus';
  const hasHold = actions.includes('hold');
  const ending = state?.ending ?? endings[you];
  const aim = parseGoal(goal);
  const caption = captionOf(aim);
  const stat = versus
    ? renderStat(words.text('sent'), words.number(tally.sent))
    : renderStat(
        words.text(caption),
        html`<span
            class="own-figure ${caption}"
            translate="no"
            .textContent=${liveFigure(service, words)}
          ></span
          >${aim.racesTo === 'score' ? html`<small class="own-target hint">/${words.number(aim.target)}</small>` : nothing}`,
      );
  return html`<div
    class="side ${classMap({ lost: !!ending && ending !== 'goal', 'no-hold': !hasHold })}"
    .style=${`--_previews:${previews}`}
  >
    ${hasHold ? renderPreview('hold', service) : nothing} ${versus ? renderMeter(tally, words) : nothing}
    ${renderBoard(service)}
    ${isPlaying ? html`<p class="prompt" part="notice" dir="auto">${words.text('clickToPlay')}</p>` : nothing}
    ${renderMark(ending, state, words)} ${renderPreview('next', service)} ${stat}
    ${isPlaying ? renderAttack(tally, words) : nothing}
  </div>`;
}
