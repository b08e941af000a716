import { html } from 'lit';
import type { Observable } from 'rxjs';
import '../elements/tetris-replay/register.js';
import { button } from '../elements/ui/buttons.js';
import { ICONS } from '../elements/ui/icons.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import { AdminDialog } from './dialog.js';
import { Task } from './task.js';
import { renderName, resultText } from './texts.js';

export class ReplayDialog extends AdminDialog {
  readonly #row: ScoreEntry;
  readonly #entry = new Task<ScoreEntry>(this);
  readonly #load: () => void;

  /** The viewer's own `src` would not carry the token, which a withheld replay needs. */
  constructor(row: ScoreEntry, withReplay$: Observable<ScoreEntry>) {
    super();
    this.#row = row;
    this.#load = () => this.#entry.run(withReplay$);
    this.#load();
  }

  protected renderContent(): unknown {
    const { pending, value } = this.#entry.state;
    return html`<header>
        <h2 id="heading">${renderName(this.#row.name)} · ${resultText(this.#row)}</h2>
        ${button('close', 'Close', () => this.close(), { icon: ICONS.close })}
      </header>
      ${pending && html`<p class="empty" role="status">Loading…</p>`} ${this.#entry.renderError(this.#load)}
      ${value && html`<tetris-replay .replay=${value.replay}></tetris-replay>`}`;
  }
}
