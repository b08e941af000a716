import { BehaviorSubject, distinctUntilChanged, filter, map, Subject, type Observable } from 'rxjs';
import type { PanelRole } from './shared-page.js';
import { ancestorsOf } from './tree.js';

const HEARD = ['keydown', 'mousedown'] as const;

export interface Member {
  readonly host: HTMLElement;
  readonly role: PanelRole | undefined;
}

const boardsAmong = (members: readonly Member[]) =>
  members.filter(({ role }) => role === 'board').map(({ host }) => host);

/** The elements that show one game. */
export class Members {
  readonly #all$ = new BehaviorSubject<readonly Member[]>([]);
  readonly #events$ = new Subject<Event>();

  readonly any$: Observable<boolean> = this.#all$.pipe(
    map(({ length }) => length > 0),
    distinctUntilChanged(),
  );

  readonly boards$: Observable<HTMLElement[]> = this.#all$.pipe(
    map(boardsAmong),
    distinctUntilChanged((before, after) => before.length === after.length),
  );

  get hosts(): HTMLElement[] {
    return this.#all$.value.map(({ host }) => host);
  }

  get boards(): HTMLElement[] {
    return boardsAmong(this.#all$.value);
  }

  /** Gives the way to take it out again. */
  add(member: Member): () => void {
    const hear = (event: Event) => this.#events$.next(event);
    for (const type of HEARD) member.host.addEventListener(type, hear);
    this.#all$.next([...this.#all$.value, member]);
    return () => {
      for (const type of HEARD) member.host.removeEventListener(type, hear);
      this.#all$.next(this.#all$.value.filter((other) => other !== member));
    };
  }

  /** The events in any member. One that passes through two of them comes twice. */
  events<Type extends (typeof HEARD)[number]>(type: Type): Observable<HTMLElementEventMap[Type]> {
    return this.#events$.pipe(filter((event): event is HTMLElementEventMap[Type] => event.type === type));
  }

  roleOf(element: Element | undefined): PanelRole | undefined {
    return this.#all$.value.find(({ host }) => host === element)?.role;
  }

  contains(node: Node | null): boolean {
    const around = ancestorsOf(node);
    return this.#all$.value.some(({ host }) => around.includes(host));
  }
}
