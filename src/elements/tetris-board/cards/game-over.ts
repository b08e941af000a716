import { html } from 'lit';
import { button } from '../../shared/buttons.js';
import { fitting, title, tools, type CardContext } from './card.js';
import { endingOf } from './ending.js';

/** What the card gains once the board's `play/` files have loaded. */
export interface ResultDetails {
  readonly standing: unknown;
  readonly naming: unknown;
  readonly buttons: Record<string, unknown>;
}

export function gameOverCard(context: CardContext, details: ResultDetails | undefined): unknown {
  const { source, words } = context;
  const { heading, label, value } = endingOf(source.view.result!, words);
  const playAgain = () => source.send({ type: 'restart', by: 'player' });
  return html`
    <slot name="over">${title(heading)}</slot>
    <div part="result">
      <p class="label" part="label">${label}</p>
      <p class="value fitted" part="value" .style=${fitting(value)}>${value}</p>
      ${details?.standing}
    </div>
    ${details?.naming} ${button('play-again', words.text('playAgain'), playAgain, { primary: true })}
    ${tools(context, { ok: button('ok', words.text('ok'), () => source.send({ type: 'reset' })), ...details?.buttons })}
  `;
}
