import type { ReactiveController, ReactiveElement } from 'lit';
import { reportProblem } from '../../page/dom-events.js';
import { loadFeature } from '../../platform/lazy.js';
import { unclosed, whenParsed } from './markup.js';
import { strayAttributes } from './stray-attributes.js';

/**
 * The shell of a tag that is not a panel. All but the tag's properties is in a body, whose code loads when the
 * tag first joins a page.
 */
export class LazyBody<Body> implements ReactiveController {
  /** Undefined until its code has loaded. */
  body?: Body;
  readonly #host: ReactiveElement;
  readonly #load: () => Promise<() => Body>;
  readonly #waiting: ((body: Body) => void)[] = [];
  #stopLoading?: () => void;
  /** Aborted for as long as the code has failed to load. */
  #loading = new AbortController();

  /** `load` imports the code, and gives the way to make the body. */
  constructor(host: ReactiveElement, load: () => Promise<() => Body>) {
    this.#host = host;
    this.#load = load;
    host.addController(this);
  }

  /** Runs a method's work now, or in the order of the calls once the body is there. */
  call(work: (body: Body) => void): void {
    if (this.body && !this.#waiting.length) work(this.body);
    else this.#waiting.push(work);
  }

  /** The same for a method that gives a promise, which rejects if the body cannot be loaded. */
  ask<Answer>(work: (body: Body) => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#loading;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      this.call((body) => signal.aborted || resolve(work(body)));
    });
  }

  hostConnected(): void {
    if (this.body) return;
    this.#stopLoading = loadFeature(this.#load, {
      loaded: (make) => {
        if (this.#loading.signal.aborted) this.#loading = new AbortController();
        const body = (this.body = make());
        this.#host.requestUpdate();
        whenParsed(this.#host, () => this.#checkMarkup());
        // A call may move the focus to what the body renders.
        void this.#host.updateComplete.then(() => this.#waiting.splice(0).forEach((work) => work(body)));
      },
      failed: (message) => {
        this.#loading.abort(new Error(message));
        reportProblem(this.#host, 'load', message);
      },
    });
  }

  hostDisconnected(): void {
    this.#stopLoading?.();
  }

  #checkMarkup(): void {
    const open = unclosed(this.#host);
    for (const slip of [...strayAttributes(this.#host), ...(open ? [open.message] : [])])
      reportProblem(this.#host, 'attribute', slip);
  }
}
