import { distinctUntilChanged, filter, map, of, switchMap } from 'rxjs';
import { isHost, type RoomView } from '../../../game/room/view.js';
import type { StringKey } from '../../../i18n/english.js';
import { fullscreenOf, type Fullscreen } from '../../../page/fullscreen/state.js';
import { linkSharing, type Sharing } from '../../../page/link-sharing.js';
import { Latest } from '../../base/latest.js';
import { Announcer } from '../../ui/announcer.js';
import { guardDoubleClicks } from '../../ui/double-clicks.js';
import type { RoomController } from '../controller.js';
import { speechOf } from '../speech.js';
import { CardFocus } from './focus.js';
import { guardResults } from './late-taps.js';
import { noticesOf } from './notice.js';
import { screenOf } from './screen.js';

/** What is asked before a step that cannot be taken back. */
export type Question =
  { readonly type: 'leave' | 'abort' } | { readonly type: 'remove'; readonly id: string };

/** What is open over a screen. */
interface Opened {
  readonly roundMenu?: boolean;
  readonly question?: Question;
  readonly askedFrom?: 'left' | 'right';
}

function stillStands(question: Question, view: RoomView): boolean {
  if (question.type === 'remove')
    return isHost(view) && !!view.room?.members.some(({ id }) => id === question.id);
  return question.type === 'leave' || isHost(view);
}

/** What the cards know beside the room's view. */
export class CardsController {
  /** What the menu's code field holds. */
  typedCode = '';
  /** The card on show has come straight after a round. */
  followsRound = false;
  readonly announcer: Announcer;
  readonly #room: RoomController;
  readonly #notice: Latest<StringKey | undefined>;
  readonly #sharing: Latest<Sharing | undefined>;
  readonly #fullscreen: Latest<Fullscreen | undefined>;
  #opened: Opened = {};

  constructor(room: RoomController) {
    const { host, client, admission, gameHost } = room;
    const notices$ = noticesOf(client);
    const sharing$ = client.view$.pipe(
      map((view) => view.room?.code),
      distinctUntilChanged(),
      switchMap((code) => (code ? linkSharing(() => admission.link) : of(undefined))),
    );
    this.#room = room;
    this.announcer = new Announcer(host);
    this.#notice = new Latest(host, notices$, undefined);
    this.#sharing = new Latest(host, sharing$, undefined);
    this.#fullscreen = new Latest(host, fullscreenOf(host.service), undefined);
    new CardFocus(room);

    let wasRound = false;
    client.view$
      .pipe(distinctUntilChanged((one, other) => screenOf(one) === screenOf(other)))
      .subscribe((view) => {
        const screen = screenOf(view);
        this.#opened = {};
        this.followsRound = wasRound;
        wasRound = screen === 'round';
        // A code that is refused is there to be put right, or tried again.
        if (screen !== 'menu') this.typedCode = screen === 'joining' ? admission.lastCode : '';
        else if (view.problem?.code === 'removed') this.typedCode = '';
      });
    gameHost.presses$
      .pipe(filter((press) => press.down && press.intent === 'confirm'))
      .subscribe(({ control }) => this.#confirm(control));
    guardDoubleClicks(host).subscribe();
    guardResults(room).subscribe();
    speechOf(room, notices$).subscribe((text) => this.announcer.say(text));
  }

  get notice(): StringKey | undefined {
    return this.#notice.value;
  }

  get sharing(): Sharing | undefined {
    return this.#sharing.value;
  }

  get fullscreen(): Fullscreen | undefined {
    return this.#fullscreen.value;
  }

  get hasRoundMenu(): boolean {
    return !!this.#opened.roundMenu;
  }

  get question(): Question | undefined {
    const { question } = this.#opened;
    return question && stillStands(question, this.#room.view) ? question : undefined;
  }

  /** The half of the room in which the press was made that brought up the question. */
  get askedFrom(): Opened['askedFrom'] {
    return this.#opened.askedFrom;
  }

  ask(question: Question, { clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).closest('.cover')!.getBoundingClientRect();
    this.open({ question, askedFrom: clientX < left + width / 2 ? 'left' : 'right' });
  }

  open(changes: Opened): void {
    this.#opened = { ...this.#opened, ...changes };
    this.#room.host.requestUpdate();
  }

  /** Closes the top one of what is open. */
  back(): void {
    this.open(this.question ? { question: undefined } : { roundMenu: false });
  }

  typeCode(code: string): void {
    this.typedCode = code;
    this.#room.host.requestUpdate();
  }

  /** A pad's button while no control has the focus. */
  #confirm(control: string | undefined): void {
    const top = this.#room.host.renderRoot.querySelector('.cover');
    if (top) top.querySelector<HTMLElement>('.primary')?.click();
    else if (control === 'start') this.open({ roundMenu: true });
  }
}
