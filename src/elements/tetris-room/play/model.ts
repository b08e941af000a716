import type { ReactiveControllerHost } from 'lit';
import { distinctUntilChanged, EMPTY, map, Observable, of, Subject, switchMap, timer } from 'rxjs';
import type { RoomClient } from '../../../game/room/client.js';
import type { GameHost } from '../../../page/game-host.js';
import { matching, TOUCH_SCREEN } from '../../../page/media.js';
import { isInRound } from '../../../rooms/state.js';
import { Latest } from '../../base/latest.js';
import { NO_TALLY, tallyOf, type Tally } from '../../ui/side/tally.js';
import type { Size } from './grid.js';

/** Long enough to see what has happened, and for the thumbs to stop. */
const LAST_LOOK_MS = 1500;

function sizeOf(element: Element): Observable<Size> {
  return new Observable((subscriber) => {
    const observer = new ResizeObserver(([entry]) => subscriber.next(entry!.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  });
}

function looksOn({ view$, scheduler }: RoomClient): Observable<boolean> {
  return view$.pipe(
    map(({ room, state, isPlaying }) => {
      if (!room || !state || isPlaying) return 'in';
      return isInRound(room) ? 'out' : 'ended';
    }),
    distinctUntilChanged(),
    // A round's end leaves the wells where they are.
    switchMap((own) => {
      if (own === 'out') return timer(LAST_LOOK_MS, scheduler).pipe(map(() => true));
      return own === 'in' ? of(false) : EMPTY;
    }),
  );
}

/** What the frame draws beside the room's view. */
export class PlayModel {
  readonly #space$ = new Subject<Element | undefined>();
  readonly #touch: Latest<boolean>;
  readonly #tally: Latest<Tally>;
  readonly #looksOn: Latest<boolean>;
  readonly #space: Latest<Size>;

  constructor(owner: ReactiveControllerHost, client: RoomClient, { members, service }: GameHost) {
    const touch$ = members.window$.pipe(switchMap((window) => (window ? matching(TOUCH_SCREEN) : EMPTY)));
    const size$ = this.#space$.pipe(switchMap((element) => (element ? sizeOf(element) : EMPTY)));
    this.#touch = new Latest(owner, touch$, false);
    this.#tally = new Latest(owner, tallyOf(service), NO_TALLY);
    this.#looksOn = new Latest(owner, looksOn(client), false);
    this.#space = new Latest(owner, size$, { width: 0, height: 0 });
  }

  /** For a `ref` on the box of the small wells. */
  readonly measure = (element?: Element): void => this.#space$.next(element);

  get touch(): boolean {
    return this.#touch.value;
  }

  get tally(): Tally {
    return this.#tally.value;
  }

  /** The player's own game has ended before the round, so the others may have its room. */
  get looksOn(): boolean {
    return this.#looksOn.value;
  }

  /** The size of the small wells' box. */
  get space(): Size {
    return this.#space.value;
  }
}
