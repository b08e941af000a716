import type { ReactiveController } from 'lit';
import {
  BehaviorSubject,
  delay,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  EMPTY,
  map,
  merge,
  of,
  skip,
  Subject,
  switchMap,
} from 'rxjs';
import { sourceOf } from '../../game/game-service.js';
import { RoomClient, type RoomRequest } from '../../game/room/client.js';
import { RoomPlayer } from '../../game/room/player.js';
import { contendersIn, isHost, type RoomView } from '../../game/room/view.js';
import { Wells } from '../../game/room/wells.js';
import type { Translator } from '../../i18n/translator.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameHost } from '../../page/game-host.js';
import { openHost } from '../../page/hosting.js';
import { sameFields } from '../../platform/same-fields.js';
import { addStyles } from '../base/style-root.js';
import { Admission } from './admission.js';
import { attributeReader, type RoomAttributes } from './attributes.js';
import { CardsController } from './cards/controller.js';
import { renderFrame } from './frame.js';
import { roomJobs } from './jobs.js';
import { PlayModel } from './play/model.js';
import type { RoomStanding, TetrisRoom } from './room.js';
import { styles } from './styles.js';

/** A name is sent when its typing pauses for this long. */
const TYPING_MS = 600;

/** The body of `<tetris-room>`. It keeps a client in step with the properties, and the templates draw from it. */
export class RoomController implements ReactiveController {
  readonly client: RoomClient;
  readonly wells: Wells;
  readonly admission: Admission;
  readonly cards: CardsController;
  /** The place in the page of this player's own game. */
  readonly gameHost: GameHost;
  readonly play: PlayModel;
  readonly #words: () => Translator;
  readonly #readAttributes: () => RoomAttributes;
  readonly #updates$ = new Subject<void>();
  /** Null while the tag is in no page. */
  readonly #window$ = new BehaviorSubject<Window | null>(null);

  constructor(
    readonly host: TetrisRoom,
    words: () => Translator,
  ) {
    const { service } = host;
    const client = (this.client = new RoomClient(service.scheduler));
    this.#words = words;
    this.#readAttributes = attributeReader(host);
    this.#readAttributes();
    this.gameHost = openHost(service, { owner: host });
    new RoomPlayer(sourceOf(service), client);
    this.wells = new Wells(client, service);
    this.admission = new Admission(host, client, this.#readAttributes);
    this.cards = new CardsController(this);
    this.play = new PlayModel(host, client, this.gameHost);

    // The wells draw the moves, so a move renders nothing here.
    merge(
      client.view$.pipe(
        map((view) => ({ ...view, state: !!view.state })),
        distinctUntilChanged(sameFields),
      ),
      service.settings$,
    ).subscribe(() => host.requestUpdate());
    client.events$.subscribe((event) =>
      event.type === 'tetris-error' ? sourceOf(service).announce(event) : dispatchGameEvent(host, event),
    );
    client.view$
      .pipe(distinctUntilKeyChanged('room'), skip(1))
      .subscribe(() => dispatchGameEvent(host, { type: 'tetris-room-change', detail: null }));
    this.wells.following$.subscribe();
    roomJobs(host, client, this.gameHost).subscribe();
    service.settings$
      .pipe(
        map(({ player }) => player),
        distinctUntilChanged(),
        switchMap((name) => (client.view.room ? of(name).pipe(delay(TYPING_MS)) : of(name))),
      )
      .subscribe((name) => client.send({ type: 'rename', name }));
    this.#window$
      .pipe(
        distinctUntilChanged(),
        switchMap((window) => (window ? this.admission.run(window, this.#updates$) : EMPTY)),
      )
      .subscribe();

    addStyles(host.renderRoot as ShadowRoot, ...styles);
    host.addController(this);
  }

  get view(): RoomView {
    return this.client.view;
  }

  get words(): Translator {
    return this.#words();
  }

  get standings(): RoomStanding[] {
    const { room } = this.view;
    return room ? contendersIn(room).map((player) => ({ ...player, service: this.wells.of(player.id) })) : [];
  }

  send(request: RoomRequest): void {
    this.client.send(request);
  }

  /** The page's own Start button has the focus, and a countdown takes that only from the room. */
  start(): void {
    if (!isHost(this.view)) return;
    this.host.renderRoot.querySelector<HTMLElement>('.cover')?.focus({ preventScroll: true });
    this.send({ type: 'start' });
  }

  hostConnected(): void {
    this.#window$.next(this.host.ownerDocument.defaultView);
  }

  hostDisconnected(): void {
    // A move in the DOM changes nothing.
    queueMicrotask(() => this.host.isConnected || this.#window$.next(null));
  }

  hostUpdate(): void {
    this.#readAttributes();
    this.#updates$.next();
  }

  render(): unknown {
    return [renderFrame(this), this.cards.announcer.render()];
  }
}
