import { html, nothing } from 'lit';
import type { Outcome } from '../../../game/score-outcome.js';
import { loadPartOnce } from '../../../page/load-part.js';
import { replayOf } from '../../../scores/open-store.js';
import { button } from '../../shared/buttons.js';
import { showReplay } from '../../shared/dialogs.js';
import { renderOutcome } from '../../tetris-scoreboard/outcome.js';
import { fitting, title, tools, type CardContext } from './card.js';
import { endingOf } from './ending.js';
import { nameField } from './name-field.js';

export function gameOverCard(context: CardContext, outcome: Outcome, canName: boolean): unknown {
  const { board, source, words } = context;
  const result = source.view.result!;
  const { entry } = result;
  const { heading, label, value } = endingOf(result, words);
  const watch = () => showReplay(board, replayOf(entry, source.view.settings.storage));
  const download = () =>
    loadPartOnce(source, () => import('./download.js')).subscribe(({ downloadReplay }) =>
      downloadReplay(entry),
    );
  const playAgain = () => source.send({ type: 'restart', by: 'player' });
  return html`
    <slot name="over">${title(heading)}</slot>
    <div class="result" part="result">
      <p class="label" part="label">${label}</p>
      <p class="value fitted" part="value" .style=${fitting(value)}>${value}</p>
      ${outcome.isBest ? html`<p class="best">${words.text('newBest')}</p>` : nothing}
      ${renderOutcome(outcome, words)}
    </div>
    ${canName ? nameField(context) : nothing}
    ${button('play-again', words.text('playAgain'), playAgain, { primary: true })}
    ${tools(context, {
      ok: button('ok', words.text('ok'), () => source.send({ type: 'reset' })),
      watch: button('watch', words.text('watch'), watch, { icon: 'watch' }),
      download: button('download', words.text('download'), download, { icon: 'download' }),
    })}
  `;
}
