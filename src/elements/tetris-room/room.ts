import { html, type CSSResultGroup } from 'lit';
import { GameService } from '../../game/game-service.js';
import type { Strings } from '../../i18n/english.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { LazyBody } from '../base/lazy-body.js';
import { TetrisElement } from '../base/tetris-element.js';
import { boxStyles } from '../styles/box.js';
import { themeStyles } from '../styles/theme.js';
import type { RoomController } from './controller.js';

/** A player of a room, with their points and place in the present match. */
export interface RoomStanding {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  readonly place: number;
  readonly host: boolean;
  readonly connected: boolean;
  /** Give it to a panel to show that player's game. */
  readonly service: GameService;
}

/**
 * People in different browsers play versus or a race together, through a server with `--rooms`.
 *
 * @tag tetris-room
 * @fires tetris-room-join - A room was created or joined: `{ code, link }`.
 * @fires tetris-room-change - `code`, `phase` or `standings` may have changed. A move does not fire it.
 * @fires tetris-room-round - A round ended: `{ places }`, each `{ id, name, place, points }`, best first.
 * @fires tetris-room-over - The match ended: the same, for all its rounds. It follows the last `tetris-room-round`.
 * @fires tetris-error - `{ code, message }`, where the code is `room`, `attribute`, `action` or `load`.
 * @csspart frame - The box around the room. The panels' own parts are passed on too.
 * @csspart menu - Each card.
 * @csspart code - The room's code.
 * @csspart qr - The QR picture of the link. Its `fill` is the dark colour, and its `background` the light one.
 * @csspart address - The page's host and path, and for a spectator the rest of the link.
 * @csspart terms - What the room plays, for all but the host.
 * @csspart players - The list of players.
 * @csspart player - One of them.
 * @csspart places - A round's places.
 * @csspart standings - The match's standings.
 * @csspart row - One player in either.
 * @csspart own-row - This player's row.
 * @csspart status - A notice, a refusal, or what the room waits for.
 * @csspart create-button - Create a room.
 * @csspart join-button - Join.
 * @csspart play-here-button - Takes the seat back from another tab.
 * @csspart share-button - Shares or copies the link.
 * @csspart start-button - Start, for the host.
 * @csspart play-again-button - Rematch, for the host.
 * @csspart change-button - Leads from the final standings to the lobby, for the host.
 * @csspart remove-button - Removes a player, for the host.
 * @csspart abort-button - Ends the match, for the host.
 * @csspart leave-button - Leave.
 * @csspart more-button - Opens the menu in a round.
 * @csspart confirm-button - Agrees to leave, to end the match or to remove a player.
 * @csspart cancel-button - Declines that, or stops joining.
 * @csspart board - The player's own `<tetris-board>`.
 * @csspart meter - The meter of incoming rows beside it. Its `color` is the bar's.
 * @csspart small-well - Another player's well, with their name and figure.
 * @csspart mark - What a small well says of a player who is out, has finished, has given up or is away.
 */
export class TetrisRoom extends TetrisElement {
  static override styles: CSSResultGroup = [themeStyles, boxStyles];
  static override properties = {
    server: {},
    code: { noAccessor: true },
    goal: {},
    rules: {},
    rounds: {},
    spectator: {},
    player: {},
    keys: {},
    sound: {},
    sounds: {},
    theme: {},
    strings: {},
    fullscreen: {},
  };

  /** The rooms' URL, absolute or relative; by default `/rooms`. */
  declare server: string | undefined;
  /** What a room created here plays: `versus` (the default), or any goal but `endless`. */
  declare goal: string | undefined;
  /** Its rule set; by default `modern`. Versus has no other. */
  declare rules: string | undefined;
  /** Its rounds in a match, 1–99; by default 3. */
  declare rounds: number | string | undefined;
  /** Takes no seat, and shows the code, every well and the standings, as a big screen does. */
  declare spectator: boolean | string | undefined;
  /** The player's name. Without it they type their own. */
  declare player: string | undefined;
  /** Overrides the keys that it names, as on `<tetris-game>`. */
  declare keys: string | undefined;
  /** Turns the sound on at first. */
  declare sound: boolean | string | undefined;
  /** Own sounds and music, as on `<tetris-game>`. A round that is won plays `goal`, and a lost one `over`. */
  declare sounds: string | undefined;
  /** `auto`, `light`, `dark` or `page`. */
  declare theme: string | undefined;
  /** Texts that replace the built-in ones, as on `<tetris-game>`. */
  declare strings: Partial<Strings> | string | undefined;
  /** Adds a button that fills the screen. */
  declare fullscreen: boolean | string | undefined;

  /** @internal What `code` was set to. */
  askedCode = '';
  readonly #service = new GameService();
  readonly #lazy = new LazyBody<RoomController>(this, async () => {
    const { RoomController } = await import('./controller.js');
    return () => new RoomController(this, () => this.words);
  });

  constructor() {
    super();
    this.followFullscreen();
    this.#service.spectate(null);
    this.#service.events$.subscribe(
      (event) => event.type === 'tetris-error' && dispatchGameEvent(this, event),
    );
  }

  /** The room to join; by default the one in `#room=CODE`. It reads the present room's code, which is empty in the menu. */
  get code(): string {
    return this.#lazy.body?.view.room?.code ?? '';
  }

  set code(code: string | null | undefined) {
    this.askedCode = String(code ?? '').trim();
    this.requestUpdate();
  }

  /** This player's own game, the same for the element's whole life. */
  get service(): GameService {
    return this.#service;
  }

  /** `menu`, `lobby`, `playing` or `over`. It is `playing` in a countdown and between rounds too. */
  get phase(): 'menu' | 'lobby' | 'playing' | 'over' {
    return this.#lazy.body?.view.room?.phase ?? 'menu';
  }

  /** The players, best first: `{ id, name, points, place, host, connected, service }`. */
  get standings(): RoomStanding[] {
    return this.#lazy.body?.standings ?? [];
  }

  /** Creates a room and hosts it. Gives its code, or rejects with the cause. */
  create(): Promise<string> {
    return this.#lazy.ask((room) => room.admission.create());
  }

  /** Joins a room by its code or link. Gives the code, or rejects with the cause. */
  join(code: string): Promise<string> {
    return this.#lazy.ask((room) => room.admission.join(String(code)));
  }

  /** Starts a match, and moves the focus into the room. Only the host's call counts. */
  start(): void {
    this.#lazy.call((room) => room.start());
  }

  /** Gives up the seat, and shows the menu. */
  leave(): void {
    this.#lazy.call((room) => room.admission.leave());
  }

  protected chooseGame(): GameChoice {
    return { service: this.#service, role: 'panel' };
  }

  protected override render(): unknown {
    return html`<div class="box ${this.rootClasses}">${this.#lazy.body?.render()}</div>`;
  }
}
