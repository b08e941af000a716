import { html, type CSSResultGroup } from 'lit';
import { GameService } from '../../game/game-service.js';
import type { Phase } from '../../game/view.js';
import type { Strings } from '../../i18n/english.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { LazyBody } from '../base/lazy-body.js';
import { TetrisElement } from '../base/tetris-element.js';
import { boxStyles } from '../styles/box.js';
import { themeStyles } from '../styles/theme.js';
import type { MatchCommand, MatchController } from './controller.js';

/**
 * Two wells that send each other garbage: a player against a bot, or two people on one keyboard or two pads.
 *
 * @tag tetris-match
 * @fires tetris-round - A round ended: `{ winner, wins }`. `winner` is 0 or 1, or null for a draw.
 * @fires tetris-match-over - A seat has won enough rounds: `{ winner, wins }`. It follows the last `tetris-round`.
 * @fires tetris-pause - The match was paused.
 * @fires tetris-resume - The match went on.
 * @fires tetris-error - `{ code, message }`, where the code is `attribute`, `action` or `load`.
 * @csspart frame - The box around the match. The panels' own parts are passed on too.
 * @csspart board - Each `<tetris-board>`.
 * @csspart meter - The meter of incoming rows beside each well. Its `color` is the bar's.
 * @csspart wins - The names and the round score.
 * @csspart fullscreen-button - Enters and leaves full screen.
 * @csspart menu - The card of the start menu, the pause and the result.
 */
export class TetrisMatch extends TetrisElement {
  static override styles: CSSResultGroup = [themeStyles, boxStyles];
  static override properties = {
    opponent: {},
    botLevel: { attribute: 'bot-level' },
    firstTo: { attribute: 'first-to' },
    players: {},
    keys1: { attribute: 'keys-1' },
    keys2: { attribute: 'keys-2' },
    seed: {},
    sound: {},
    sounds: {},
    theme: {},
    strings: {},
    fullscreen: {},
  };

  /** `bot` (the default), or `local` for two people. Changing it goes back to the menu. */
  declare opponent: string | undefined;
  /** How well the bot plays, 1–5. Without it the player chooses, from 2. Applies from the next match. */
  declare botLevel: number | string | undefined;
  /** Rounds to win, 1–99; by default 2. Applies from the next match. */
  declare firstTo: number | string | undefined;
  /** The two names, parted by a comma. */
  declare players: string | undefined;
  /** Overrides the first player's keys that it names: `hold: KeyE; hardDrop: KeyF`. */
  declare keys1: string | undefined;
  /** The same for the second player. A key that both would have is reported. */
  declare keys2: string | undefined;
  /** Any text, or `daily` for the UTC date; by default fresh each match. */
  declare seed: string | undefined;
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

  readonly #services = [new GameService(), new GameService()] as const;
  readonly #lazy = new LazyBody<MatchController>(this, async () => {
    const { MatchController } = await import('./controller.js');
    return () => new MatchController(this, () => this.words);
  });

  constructor() {
    super();
    this.followFullscreen();
    for (const service of this.#services) {
      service.spectate(null);
      service.events$.subscribe((event) => event.type === 'tetris-error' && dispatchGameEvent(this, event));
    }
  }

  /** The two seats' services, the same for the element's whole life. Give one to a panel to show that seat. */
  get services(): readonly [GameService, GameService] {
    return this.#services;
  }

  /** `menu`, `playing`, `paused` or `over`. It is `playing` in a countdown and between rounds too. */
  get phase(): Phase {
    return this.#services[0].phase;
  }

  /** Starts a match, unless one is running, and moves the focus to the first board. */
  start(): void {
    this.#call('start');
  }

  /** Pauses both seats. */
  pause(): void {
    this.#call('pause');
  }

  /** Goes on after a pause, and moves the focus to the first board. */
  resume(): void {
    this.#call('resume');
  }

  /** Ends any match, and shows the start menu. */
  reset(): void {
    this.#call('reset');
  }

  #call(command: MatchCommand): void {
    this.#lazy.call((match) => match.send(command));
  }

  protected chooseGame(): GameChoice {
    return { service: this.#services[0], role: 'panel' };
  }

  protected override render(): unknown {
    return html`<div class="box ${this.rootClasses}">${this.#lazy.body?.render()}</div>`;
  }
}
