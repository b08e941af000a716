import { distinctUntilChanged, map, skip, switchMap, tap, type Subscription } from 'rxjs';
import { GameService, sourceOf } from '../../game/game-service.js';
import { Playback } from '../../game/playback/playback.js';
import { SoloGame } from '../../game/solo/solo-game.js';
import { during } from '../../game/view.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { notifyLinks } from '../../page/link/shared-page.js';
import { followFumen } from '../../page/lifecycle/follow-fumen.js';
import { wantedFeature } from '../../page/load-feature.js';
import { attributeOf } from '../../settings/readers.js';
import type { PageSettings, SettingName, SettingsInput } from '../../settings/settings.js';
import { SETTING_NAMES, SETTINGS } from '../../settings/table.js';
import { ModelElement } from '../base/model-element.js';
import { challengeOf } from '../challenge/load.js';
import type { GameModel } from './model.js';

const BY_ATTRIBUTE = new Map(
  SETTING_NAMES.filter((name) => !SETTINGS[name].propertyOnly).map((name) => [attributeOf(name), name]),
);

/** The accessors are made below. */
export interface ConfiguredElement extends PageSettings {}

/** Owns a service, and has an attribute and a property for each of its settings. */
export abstract class ConfiguredElement extends ModelElement<GameModel> {
  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ConfiguredElement) {
          return this.service.upcomingSettings[name];
        },
        set(this: ConfiguredElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...BY_ATTRIBUTE.keys(), 'id'];
  }

  readonly #service = new GameService();
  /** Loads a rival that was set outside the page. */
  #rivalry?: Subscription;
  /** Held until the element is connected: the parser sets attributes one at a time, and errors should bubble. */
  #pending?: SettingsInput;

  /** The game's service, the same for the element's whole life. */
  get service(): GameService {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending) this.#configure(pending);
    return this.#service;
  }

  constructor() {
    super();
    const service = this.#service;
    const source = sourceOf(service);
    // Also outside the page, where a script may start the game.
    followFumen(source).subscribe();
    // Under `self-play` the panels watch a playback.
    service.settings$
      .pipe(
        map(({ selfPlay }) => selfPlay),
        distinctUntilChanged(),
        skip(1),
      )
      .subscribe((selfPlay) => {
        source.send({ type: 'reset' });
        source.inTurn(() => source.run(selfPlay ? new Playback(source) : new SoloGame(source)));
      });
    this.follow((source) =>
      source.view$.pipe(
        during(
          ({ settings, steerable }) => settings.selfPlay && !steerable,
          () =>
            wantedFeature(source, () => import('../../page/lifecycle/self-play.js')).pipe(
              switchMap(({ selfPlay }) => selfPlay(source, this)),
            ),
        ),
        tap((state) => service.spectate(state)),
      ),
    );
  }

  #configure(settings: SettingsInput): void {
    const source = sourceOf(this.#service);
    this.#service.configure(settings);
    const { fumen, rival } = source.configuration.upcoming;
    if (rival) this.#rivalry ??= challengeOf(source).subscribe();
    // These hold a start once the view shows them. Inside a listener that is later, so it is held until then.
    if (fumen || rival) source.inTurn(source.holdStart());
  }

  #set(name: SettingName, value: unknown): void {
    this.#pending = { ...this.#pending, [name]: value };
    if (this.game.service) void this.service;
  }

  protected chooseGame(): GameChoice {
    return { service: this.service, role: 'panel' };
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = BY_ATTRIBUTE.get(attribute);
    if (name) this.#set(name, value);
    else if (attribute === 'id') notifyLinks(this);
    else super.attributeChangedCallback(attribute, old, value);
  }

  override connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      this.#set(name, value);
    }
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rivalry?.unsubscribe();
    this.#rivalry = undefined;
  }
}
