import { html, nothing } from 'lit';
import type { GameSource } from '../../../game/source.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Hidable } from '../../../settings/settings.js';
import type { Opener } from '../../ui/dialogs.js';
import type { BoardModel } from '../model.js';

/** What every card is drawn from. */
export interface CardContext extends BoardModel {
  board: Opener;
  source: GameSource;
  words: Translator;
}

/** The quiet row at the foot of a card: those of the buttons that the page has not hidden. */
export function tools({ view }: CardContext, buttons: Record<string, unknown>): unknown {
  return html`<div class="tools">
    ${Object.entries(buttons).map(([name, template]) =>
      view.settings.hide.includes(name as Hidable) ? nothing : template,
    )}
  </div>`;
}
