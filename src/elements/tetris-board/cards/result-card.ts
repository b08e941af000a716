import { html, nothing } from 'lit';
import { isBestIn, type Standing } from '../../../game/results/standing.js';
import type { Result } from '../../../game/view.js';
import { isRefusedFor } from '../../../scores/model/delivery.js';
import { goalOf } from '../../../scores/model/category.js';
import type { ScoreEntry } from '../../../scores/model/entry.js';
import { button } from '../../ui/buttons.js';
import { fitting, title } from '../../ui/card.js';
import { showReplay } from '../../ui/dialogs.js';
import { fullscreenButton } from '../../ui/fullscreen-button.js';
import { downloadReplay } from '../../ui/download.js';
import { ICONS } from '../../ui/icons.js';
import { takesNames } from '../../ui/name-field.js';
import { standingText } from '../../ui/result-texts.js';
import { tools, type CardContext } from './card.js';
import { endingOf } from './ending.js';
import { renderNaming } from './naming.js';

function replayButtons({ board, view, words }: CardContext, entry: ScoreEntry): Record<string, unknown> {
  const watch = () => showReplay(board, entry, view.settings.storage);
  // A double click gives one file.
  const download = ({ detail }: MouseEvent) =>
    detail < 2 && downloadReplay(entry.replay, `${entry.date.slice(0, 10)}-${entry.score}`);
  return {
    watch: button('watch', words.text('watch'), watch, { icon: ICONS.watch }),
    download: button('download', words.text('download'), download, { icon: ICONS.download }),
  };
}

/** No name helps a result that a store has turned down for another cause. */
const takesName = ({ delivery }: Standing) =>
  delivery.state !== 'refused' || isRefusedFor(delivery, 'name', 'sign-in', 'read-only');

/** A line for each store, or why a game with a goal went to none. */
function renderOutcome({ view, standings, words }: CardContext, { entry, reason }: Result): unknown {
  const lines = standings.map((standing) => standingText(standing, words));
  const fellShort =
    view.settings.recorded &&
    reason !== 'goal' &&
    goalOf(entry.category).kind !== 'endless' &&
    entry.score > 0;
  if (!lines.length && !fellShort) return nothing;
  return html`<div class="outcome" part="status" role="status">
    ${(lines.length ? lines : [words.text('unfinished')]).map((line) => html`<p class="hint">${line}</p>`)}
  </div>`;
}

/** The game-over card: the result and its rank, its name field, Play again and the way to the menu. */
export function resultCard(context: CardContext, result: Result): unknown {
  const { view, standings, fullscreen, source, words } = context;
  const { entry } = result;
  const { heading, label, value, isPlain } = endingOf(result, words);
  // A link carries the name, also where no store does.
  const share = context.challenge?.shareButton(words);
  const hasNameField = (standings.length > 0 || !!share) && takesNames(view.settings);
  const playAgain = () => source.send({ type: 'restart', by: 'player' });
  const ok = button('ok', words.text('ok'), () => source.send({ type: 'reset' }));
  return html`
    <slot name="over">${title(heading)}</slot>
    <div part="result">
      <p class=${isPlain ? 'spoken' : 'label'} part="label">${label}</p>
      <p class="value fitted" part="value" .style=${fitting(value)}>${value}</p>
      ${isBestIn(standings) ? html`<p class="best">${words.text('newBest')}</p>` : nothing}
      ${renderOutcome(context, result)}
    </div>
    ${context.challenge?.verdict(result, view.settings.recorded, words)}
    ${hasNameField ? renderNaming(context, entry, !!share || standings.some(takesName)) : nothing}
    ${button('play-again', words.text('playAgain'), playAgain, { primary: true })}
    ${context.practice && [context.practice.stepIcons(words), context.practice.copy(words)]} ${share}
    ${tools(context, { ok, ...replayButtons(context, entry), fullscreen: fullscreenButton(fullscreen, words, false) })}
  `;
}
