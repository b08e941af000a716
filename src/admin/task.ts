import { html, nothing, type ReactiveControllerHost } from 'lit';
import { catchError, map, of, startWith, Subject, switchMap, type Observable } from 'rxjs';
import { messageOf } from '../platform/errors.js';

interface State<Value> {
  readonly pending?: boolean;
  readonly value?: Value;
  readonly error?: string;
}

/** The state of an element's latest request. A new request ends the one before, so no late answer is shown. */
export class Task<Value> {
  state: State<Value> = {};
  readonly #states$ = new Subject<Observable<State<Value>>>();

  constructor(host: ReactiveControllerHost) {
    this.#states$.pipe(switchMap((states$) => states$)).subscribe((state) => {
      this.state = state;
      host.requestUpdate();
    });
  }

  /** `meanwhile` is the value until the answer comes. */
  run(request$: Observable<Value>, meanwhile?: Value): void {
    this.#states$.next(
      request$.pipe(
        map((value) => ({ value })),
        catchError((error: unknown) => of({ error: messageOf(error) })),
        startWith({ pending: true, value: meanwhile }),
      ),
    );
  }

  /** Asks again for the same thing, so the last answer stays and the page keeps its place. */
  refresh(request$: Observable<Value>): void {
    this.run(request$, this.state.value);
  }

  reset(): void {
    this.#states$.next(of({}));
  }

  /** Without `retry`, the button that made the request is the way to try again. */
  renderError(retry?: () => void): unknown {
    if (!this.state.error) return nothing;
    return html`<div class="error">
      <p role="alert">${this.state.error}</p>
      ${retry && html`<button type="button" @click=${retry}>Try again</button>`}
    </div>`;
  }
}
