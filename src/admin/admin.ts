import { html, LitElement, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { map, startWith, tap, throwError, timer, type Subscription } from 'rxjs';
import { guardDoubleClicks } from '../elements/ui/double-clicks.js';
import { AdminApi, Failure } from './api.js';
import { pageStyles } from './page-styles.js';
import { commonStyles } from './styles.js';
import { Task } from './task.js';
import { storedToken, storeToken } from './token.js';

const NEWS_MS = 6000;
const SECTIONS = ['Scores', 'Bans'] as const;

/** The whole page: it asks for the token, and then shows the scores or the bans. */
export class TetrisAdmin extends LitElement {
  static override styles: CSSResultGroup = [commonStyles, pageStyles];
  static override properties: PropertyDeclarations = { api: { state: true }, section: { state: true } };

  /** Undefined while signed out. */
  declare private api: AdminApi | undefined;
  declare private section: (typeof SECTIONS)[number];
  readonly #signingIn = new Task(this);
  readonly #news = new Task(this);
  #guard?: Subscription;

  constructor() {
    super();
    this.#useToken(storedToken());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#guard = guardDoubleClicks(this).subscribe();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#guard?.unsubscribe();
  }

  #useToken(token: string | null): void {
    const refused = () => {
      // A late answer to an earlier token.
      if (this.api !== api) return;
      this.#useToken(null);
      this.#signingIn.run(throwError(() => new Failure('The admin token has changed. Sign in again.')));
    };
    const api = token ? new AdminApi(token, refused) : undefined;
    storeToken(token);
    this.api = api;
    this.section = 'Scores';
    this.#news.reset();
  }

  #signIn(event: SubmitEvent): void {
    event.preventDefault();
    if (this.#signingIn.state.pending) return;
    const token = String(new FormData(event.target as HTMLFormElement).get('token')).trim();
    this.#signingIn.run(new AdminApi(token).bans().pipe(tap(() => this.#useToken(token))));
  }

  #tell({ detail }: CustomEvent<unknown>): void {
    this.#news.run(
      timer(NEWS_MS).pipe(
        map(() => undefined),
        startWith(detail),
      ),
    );
  }

  /** Signing in or out removes the control that had the focus. */
  protected override updated(changes: Map<PropertyKey, unknown>): void {
    if (changes.has('api')) this.renderRoot.querySelector<HTMLElement>(this.api ? 'h1' : 'input')?.focus();
  }

  #renderSignIn(): unknown {
    return html`<main class="sign-in">
      <form @submit=${this.#signIn}>
        <h1>Scores admin</h1>
        <label>
          Admin token
          <input
            name="token"
            type="password"
            required
            autocomplete="current-password"
            aria-describedby="help"
          />
        </label>
        <p class="hint" id="help">
          Whoever runs the score server has it. It is kept until you close this tab.
        </p>
        ${this.#signingIn.renderError()}
        <button class="primary" aria-disabled=${!!this.#signingIn.state.pending}>Sign in</button>
      </form>
    </main>`;
  }

  #renderSections(api: AdminApi): unknown {
    const tab = (name: TetrisAdmin['section']) =>
      html`<button aria-current=${name === this.section} @click=${() => (this.section = name)}>
        ${name}
      </button>`;
    const section =
      this.section === 'Scores'
        ? html`<tetris-admin-scores .api=${api}></tetris-admin-scores>`
        : html`<tetris-admin-bans .api=${api}></tetris-admin-bans>`;
    const news = this.#news.state.value;
    return html`<header>
        <h1 tabindex="-1">Scores admin</h1>
        <button @click=${() => this.#useToken(null)}>Sign out</button>
        <nav aria-label="Sections">${SECTIONS.map(tab)}</nav>
      </header>
      <main @news=${this.#tell}>
        ${cache(section)}
        <div class="news" role="status">${news ? keyed(news, html`<p>${news}</p>`) : nothing}</div>
      </main>`;
  }

  protected override render(): unknown {
    return html`<div class="root" lang="en">
      ${this.api ? this.#renderSections(this.api) : this.#renderSignIn()}
    </div>`;
  }
}
