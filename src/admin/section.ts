import { LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { AdminApi } from './api.js';
import { ConfirmDialog, type Question } from './confirm-dialog.js';
import { listStyles } from './list-styles.js';
import { commonStyles } from './styles.js';

/** A part of the page with a `.summary` and a list, whose rows the moderator acts on. */
export abstract class Section extends LitElement {
  static override styles: CSSResultGroup = [commonStyles, listStyles];
  static override properties: PropertyDeclarations = { api: { attribute: false } };

  declare api: AdminApi;

  /** Reads again all that it shows. */
  protected abstract refresh(): void;

  override connectedCallback(): void {
    super.connectedCallback();
    // The other section may have changed what this one shows.
    this.refresh();
  }

  protected ask(question: Question): void {
    const done = (news: unknown) => {
      this.dispatchEvent(new CustomEvent('news', { detail: news, bubbles: true }));
      this.refresh();
    };
    new ConfirmDialog(question, done).open(this.renderRoot);
  }

  protected get summary(): HTMLElement | null {
    return this.renderRoot.querySelector('.summary');
  }

  /** When the focused row goes, the focus passes to the one in its place, and not to the top of the page. */
  protected override update(changes: PropertyValues): void {
    const rows = () => [...this.renderRoot.querySelectorAll('li')];
    const focused = this.shadowRoot?.activeElement;
    const place = rows().findIndex((row) => row.contains(focused ?? null));
    super.update(changes);
    if (!focused || focused.isConnected) return;
    const heir = place < 0 ? undefined : (rows()[place] ?? rows().at(-1));
    (heir ?? this.summary)?.focus({ preventScroll: true });
  }
}
