import type { ReactiveElement } from 'lit';
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  firstValueFrom,
  fromEvent,
  map,
  merge,
  skip,
  startWith,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { RoomClient } from '../../game/room/client.js';
import type { RoomView } from '../../game/room/view.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import { Entrance, type Door } from '../../page/room/entrance.js';
import { invitationIn, linkTo, type Invitation } from '../../page/room/invitation.js';
import { keepLastRoom, lastRoom } from '../../page/room/last-room.js';
import { pageWide } from '../../platform/release.js';
import { atChanges, sameFields } from '../../platform/same-fields.js';
import { readCode } from '../../rooms/code.js';
import type { Terms } from '../../rooms/terms.js';
import type { RoomAttributes } from './attributes.js';

const takenSlots = () => pageWide('room-slots', () => new Set<number>());

/** Keeps a tag in the room that its script, its attributes, the page's address or the tab's last visit ask for. */
export class Admission {
  readonly #owner: ReactiveElement;
  readonly #client: RoomClient;
  readonly #entrance: Entrance;
  readonly #attributes: () => RoomAttributes;
  #slot = 0;
  /** The last that the address has had, so that a link within the page puts nobody out. */
  #invitation?: Invitation;
  /** A relative `server` keeps its meaning when the page's address changes. */
  readonly #socketUrl = atChanges(({ server }: { server: string }) =>
    new URL(server, this.#owner.baseURI).href.replace(/^http/, 'ws').replace(/#.*/, ''),
  );

  constructor(owner: ReactiveElement, client: RoomClient, attributes: () => RoomAttributes) {
    this.#owner = owner;
    this.#client = client;
    this.#entrance = new Entrance(client);
    this.#attributes = attributes;
  }

  get lastCode(): string {
    return this.#entrance.lastCode;
  }

  /** What invites others to play in the present room. */
  get link(): string {
    const code = this.#client.view.room?.code ?? '';
    const { spectator, code: fixed } = this.#attributes();
    const toPlay = spectator || (!!fixed && readCode(fixed) !== code);
    return linkTo({ code, toPlay }, this.#owner.ownerDocument.URL);
  }

  /** What a room that is created here starts with. */
  get terms(): Terms {
    return this.#attributes().terms;
  }

  get isSpectator(): boolean {
    return this.#attributes().spectator && !this.#invitation?.toPlay;
  }

  create(): Promise<string> {
    this.#entrance.create(this.#door, this.#attributes().terms);
    return this.#outcome();
  }

  join(code: string): Promise<string> {
    const problem = this.#entrance.join(this.#door, code);
    return problem ? Promise.reject(new Error(problem)) : this.#outcome();
  }

  leave(): void {
    this.#entrance.leave();
  }

  /** Runs while the tag is in a page. A page that is kept for the Back button would keep its socket open too. */
  run(window: Window, attributeChanges$: Observable<unknown>): Observable<unknown> {
    return merge(fromEvent(window, 'pagehide'), fromEvent(window, 'pageshow')).pipe(
      map(({ type }) => type === 'pageshow'),
      startWith(true),
      distinctUntilChanged(),
      switchMap((isShown) => (isShown ? this.#attend(window, attributeChanges$) : EMPTY)),
    );
  }

  /** At its end the socket closes, and the seat stays. */
  #attend(window: Window, attributeChanges$: Observable<unknown>): Observable<unknown> {
    const client = this.#client;
    for (this.#slot = 0; takenSlots().has(this.#slot);) this.#slot++;
    takenSlots().add(this.#slot);
    this.#invitation = lastRoom(this.#slot)?.invitation;

    const wishes$ = merge(attributeChanges$, fromEvent(window, 'hashchange')).pipe(
      startWith(null),
      tap(() => (this.#invitation = invitationIn(window.location.hash) ?? this.#invitation)),
      map(() => ({ ...this.#door, asked: this.#asked })),
      distinctUntilChanged(sameFields),
      tap(({ asked }) => this.#follow(asked, window)),
    );
    const arrivals$ = client.view$.pipe(
      map(({ room }) => room?.code ?? ''),
      distinctUntilChanged(),
      skip(1),
      tap((code) => keepLastRoom(this.#slot, { code, asked: this.#asked, invitation: this.#invitation })),
      filter(Boolean),
      tap((code) => {
        this.#entrance.welcomed(code);
        dispatchGameEvent(this.#owner, { type: 'tetris-room-join', detail: { code, link: this.link } });
      }),
    );
    return merge(arrivals$, wishes$).pipe(
      finalize(() => {
        takenSlots().delete(this.#slot);
        client.send({ type: 'disconnect' });
      }),
    );
  }

  #follow(asked: string, window: Window): void {
    const last = lastRoom(this.#slot);
    const present = this.#client.view.room?.code;
    const code = (last?.asked === asked && last.code) || asked || present;
    if (!code) return;
    this.#entrance.join(this.#door, code);
    // A new invitation leads to the room, as a link to an anchor would. In a frame it would scroll the parent.
    if (code === this.#invitation?.code && code !== (present ?? last?.code) && window === window.parent)
      void this.#owner.updateComplete.then(() => this.#owner.scrollIntoView({ block: 'nearest' }));
  }

  get #asked(): string {
    const { code = '', toPlay } = this.#invitation ?? {};
    return toPlay ? code : this.#attributes().code || code;
  }

  get #door(): Door {
    const { server } = this.#attributes();
    return { url: this.#socketUrl({ server }), spectator: this.isSpectator, slot: this.#slot };
  }

  async #outcome(): Promise<string> {
    const settled$ = this.#client.view$.pipe(filter(({ connection }) => connection !== 'joining'));
    // A call from a listener has yet to take its turn.
    const { room, problem } = await new Promise<RoomView>((resolve) =>
      this.#client.inTurn(() => resolve(firstValueFrom(settled$))),
    );
    if (room) return room.code;
    throw new Error(problem?.message ?? 'The room was left before it was reached.');
  }
}
