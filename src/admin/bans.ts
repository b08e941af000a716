import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Ban } from '../scores/model/moderation.js';
import { banNameQuestion, liftQuestion, renderBanned } from './questions.js';
import { Section } from './section.js';
import { Task } from './task.js';
import { countText, dateText, verbatim } from './texts.js';

const summaryText = ({ length }: Ban[]) => (length ? countText(length, 'ban') : 'Nobody is banned.');

/** The bans in force, the latest first. */
export class BansSection extends Section {
  readonly #bans = new Task<Ban[]>(this);

  protected refresh(): void {
    this.#bans.refresh(this.api.bans());
  }

  #renderRow(ban: Ban): unknown {
    return html`<li tabindex="-1" class="short">
      <div class="facts">
        <p><b>${renderBanned(ban)}</b></p>
        ${ban.reason ? html`<p>${verbatim(ban.reason)}</p>` : nothing}
        <p class="hint">${dateText(ban.date)}</p>
      </div>
      <button
        aria-label="Lift ban on ${ban.identity ?? ban.name}"
        @click=${() => this.ask(liftQuestion(this.api, ban))}
      >
        Lift ban
      </button>
    </li>`;
  }

  protected override render(): unknown {
    const { value: bans, pending } = this.#bans.state;
    const rows = repeat(
      bans?.toSorted((a, b) => b.date.localeCompare(a.date)) ?? [],
      ({ id }) => id,
      (ban) => this.#renderRow(ban),
    );
    return html`<div class="bar">
        <p class="summary" role="status" tabindex="-1">${bans ? summaryText(bans) : pending && 'Loading…'}</p>
        <button @click=${() => this.ask(banNameQuestion(this.api))}>Ban a name</button>
      </div>
      ${this.#bans.renderError(() => this.refresh())}
      <ul aria-label="Bans" ?hidden=${!bans?.length}>
        ${rows}
      </ul>`;
  }
}
