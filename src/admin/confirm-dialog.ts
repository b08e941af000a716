import { html } from 'lit';
import { tap, timer, type Observable } from 'rxjs';
import { AdminDialog } from './dialog.js';
import { Task } from './task.js';

/** The second tap of a double tap comes sooner, and may land where the button has just appeared. */
const ARMING_MS = 500;

export interface Question {
  readonly heading: string;
  /** Names what is acted on, says what will follow, and has any fields. */
  readonly body: unknown;
  /** The label of the button that confirms. */
  readonly verb: string;
  readonly isHarmless?: boolean;
  /** Makes the request, and gives the news to show. */
  readonly act: (fields: FormData) => Observable<unknown>;
}

/** Asks before a change, and stays open until the server has made it. */
export class ConfirmDialog extends AdminDialog {
  readonly #question: Question;
  readonly #done: (news: unknown) => void;
  readonly #arming = new Task(this);
  readonly #change = new Task(this);

  constructor(question: Question, done: (news: unknown) => void) {
    super();
    this.#question = question;
    this.#done = done;
    this.#arming.run(timer(ARMING_MS));
  }

  get #isReady(): boolean {
    return !this.#arming.state.pending && !this.#change.state.pending && !this.#change.state.value;
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!this.#isReady) return;
    const finish = (news: unknown) => {
      this.close();
      this.#done(news);
    };
    this.#change.run(this.#question.act(new FormData(event.target as HTMLFormElement)).pipe(tap(finish)));
  }

  /** An optional field would bring up a phone's keyboard for nothing, so Cancel goes before it. */
  protected override firstUpdated(): void {
    this.renderRoot.querySelector('[required], button')?.setAttribute('autofocus', '');
    super.firstUpdated();
  }

  /** A request that has left cannot be called back, so Escape must not look as if it had been. */
  protected override closed(): void {
    if (this.#change.state.pending && this.isConnected) this.dialog?.showModal();
    else super.closed();
  }

  protected renderContent(): unknown {
    const { heading, body, verb, isHarmless } = this.#question;
    const { pending } = this.#change.state;
    // With `disabled`, the button would lose the focus while the request is under way.
    return html`<form @submit=${this.#submit}>
      <h2 id="heading">${heading}</h2>
      ${body} ${this.#change.renderError()}
      <footer>
        <button type="button" ?disabled=${pending} @click=${this.close}>Cancel</button>
        <button class=${isHarmless ? 'primary' : 'primary danger'} aria-disabled=${!this.#isReady}>
          ${pending ? 'Working…' : verb}
        </button>
      </footer>
    </form>`;
  }
}
