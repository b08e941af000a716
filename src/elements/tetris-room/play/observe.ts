import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { distinctUntilChanged, type Observable, type Subscription } from 'rxjs';

class Observe extends AsyncDirective {
  #keys?: readonly unknown[];
  #values$?: Observable<unknown>;
  #subscription?: Subscription;

  render(keys: readonly unknown[], stream: () => Observable<unknown>): unknown {
    if (this.#keys && keys.every((key, place) => key === this.#keys?.[place])) return noChange;
    this.#keys = keys;
    this.#values$ = stream().pipe(distinctUntilChanged());
    this.disconnected();
    return this.isConnected ? this.#subscribe() : noChange;
  }

  protected override disconnected(): void {
    this.#subscription?.unsubscribe();
  }

  protected override reconnected(): void {
    this.setValue(this.#subscribe());
  }

  /** Gives the value that the stream has already. A render must return that, and only later ones are set. */
  #subscribe(): unknown {
    let first: unknown = noChange;
    let take = (value: unknown) => void (first = value);
    this.#subscription = this.#values$?.subscribe((value) => take(value));
    take = (value) => void this.setValue(value);
    return first;
  }
}

/** Writes each value of a stream to its binding, with no render. As with `guard`, new `keys` make a new stream. */
export const observe = directive(Observe);
