import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { PLAYERS, type Pair, type PlayerIndex } from '../../game/match/view.js';
import { button } from '../ui/buttons.js';
import { ICONS } from '../ui/icons.js';
import { withNames } from '../ui/names.js';
import {
  renderAttack,
  renderBoard,
  renderMeter,
  renderPreview,
  renderStat,
  renderTouchPad,
} from '../ui/side/side.js';
import type { Tally } from '../ui/side/tally.js';
import { renderCard } from './cards.js';
import type { MatchController } from './controller.js';
import { keepFocus } from './focus.js';
import { renderRerunBar } from './rerun-bar.js';
import { nameOf, verdictOf } from './texts.js';
import { renderWins } from './wins.js';

function renderSide(match: MatchController, index: PlayerIndex, tally: Tally): unknown {
  const { view, words, rerun, local } = match;
  const service = (rerun ?? match.host).services[index];
  const result = rerun ? (rerun.atEnd ? view.rounds[rerun.roundNumber - 1] : null) : view.result;
  const lost = !!result && result.winner !== index;
  // Against the bot it is always over the player's well, which is the large one.
  const hasVerdict =
    result && (rerun || view.phase === 'playing') && (local ? (result.winner ?? index) : 0) === index;
  // The bot's board would speak of the bot's clears.
  const isSilent = index === 1 && !local;
  return html`<div
    class="side ${classMap({ [`player${index}`]: true, lost })}"
    role="group"
    aria-label=${nameOf(match, index)}
  >
    ${renderPreview('hold', service)} ${renderMeter(tally, words)} ${renderBoard(service, isSilent)}
    ${hasVerdict ? html`<p class="verdict player${result.winner}" part="notice" dir="auto">${withNames(verdictOf(match, result.winner))}</p>` : nothing}
    ${renderPreview('next', service)} ${renderStat(words.text('sent'), words.number(tally.sent))}
    ${result ? nothing : renderAttack(tally, words)}
  </div>`;
}

/** The round score over both wells. The styles arrange them to suit the box. */
export function renderFrame(match: MatchController, tallies: Pair<Tally>): unknown {
  const { view, words, local, rerun, host } = match;
  const { services } = host;
  const hasPad = match.touch && !local && !rerun;
  const { rows, headroom } = services[0].settings;
  const pause = button('pause', words.text('pause'), () => match.send('pause'), { icon: ICONS.pause });
  // The first player is on the left in every language, as their keys are.
  return html`<div
    class="content frame ${classMap({ 'against-bot': !local, touch: hasPad, rerun: !!rerun })}"
    part="frame"
    .style=${`--_rows:${rows + headroom}`}
    lang=${words.language}
    dir="ltr"
    tabindex="-1"
    @focus=${() => keepFocus(host)}
  >
    ${renderWins(match)}
    <div class="sides">${PLAYERS.map((index) => renderSide(match, index, tallies[index]))}</div>
    <div class="corner">${view.phase === 'playing' && !hasPad ? pause : nothing}</div>
    ${hasPad ? renderTouchPad(services[0]) : nothing} ${rerun ? renderRerunBar(match, rerun) : nothing}
    ${renderCard(match)}
  </div>`;
}
