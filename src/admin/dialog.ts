import { css, html, LitElement, type CSSResultGroup } from 'lit';
import { dialogStyles } from '../elements/styles/dialog.js';
import { commonStyles } from './styles.js';

const styles = css`
  dialog {
    color: inherit;
  }
  h2 {
    min-width: 0;
  }
  header button {
    flex: none;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 4px;
  }
  .subject {
    padding: 10px 12px;
    border-radius: var(--_radius);
    background: var(--_background);
    overflow: clip;
  }
  footer {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  tetris-replay {
    flex: 0 1 600px;
  }
`;

/** A modal dialog, which removes itself when closed. Its content has the `#heading` that names it. */
export abstract class AdminDialog extends LitElement {
  static override styles: CSSResultGroup = [commonStyles, dialogStyles, styles];

  protected abstract renderContent(): unknown;

  open(parent: ParentNode): void {
    parent.append(this);
  }

  protected get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  protected close(): void {
    this.dialog?.close();
  }

  protected closed(): void {
    this.remove();
  }

  protected override firstUpdated(): void {
    this.dialog?.showModal();
  }

  protected override render(): unknown {
    return html`<dialog aria-labelledby="heading" @close=${this.closed}>${this.renderContent()}</dialog>`;
  }
}
