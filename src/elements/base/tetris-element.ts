import { LitElement, type PropertyValues } from 'lit';
import { combineLatest, tap, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import { selectRecord, type View } from '../../game/view.js';
import type { Strings } from '../../i18n/english.js';
import { Translator } from '../../i18n/translator.js';
import { fullscreenOf } from '../../page/fullscreen/state.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { ancestorsOf } from '../../page/tree.js';
import type { Settings } from '../../settings/settings.js';
import { GameController } from './game-controller.js';
import { Latest } from './latest.js';
import { addStyles } from './style-root.js';

const lookOf = ({ settings: { theme, patterns, strings } }: View) => ({ theme, patterns, strings });

/** What the tags have in common: a link to a game, a theme and texts. */
export abstract class TetrisElement extends LitElement {
  protected readonly game: GameController = new GameController(this, () => this.chooseGame());
  readonly #look = this.watch(({ view$ }) => view$.pipe(selectRecord(lookOf)));
  readonly #states = this.attachInternals().states;

  protected abstract chooseGame(): GameChoice;

  /** Texts of the element's own, over those of its game. */
  protected ownStrings(): Partial<Strings> | undefined {
    return undefined;
  }

  /** A theme of the element's own, in place of its game's. */
  protected ownTheme(): Settings['theme'] | undefined {
    return undefined;
  }

  protected get words(): Translator {
    const overrides = [this.ownStrings(), this.#look.value?.strings];
    return new Translator(this.game.language, this.game.lang.dictionary, overrides);
  }

  /** The classes of the element's outermost box, which carries the theme. */
  protected get rootClasses(): string {
    const { theme = 'auto', patterns = false } = this.#look.value ?? {};
    return `root ${this.ownTheme() ?? theme}${patterns ? ' patterns' : ''}`;
  }

  /** Keeps the latest value of a stream of each game that the element shows, and renders at each. */
  protected watch<Value>(stream: (source: GameSource) => Observable<Value>): Latest<Value | undefined> {
    const values$ = this.game.link.eachGame((service) => stream(sourceOf(service)));
    return new Latest(this, values$, undefined);
  }

  /** Runs a stream for its effects, for each game that the element shows. */
  protected follow(effects: (source: GameSource) => Observable<unknown>): void {
    this.game.link.eachGame((service) => effects(sourceOf(service))).subscribe();
  }

  /** Sets what `:host(:state(name))` matches, without an attribute that the page would see. */
  protected setState(name: string, on: boolean): void {
    this.#states[on ? 'add' : 'delete'](name);
  }

  /** For an element that can fill the screen: keeps the states that `fullscreenStyles` match. */
  protected followFullscreen(): void {
    const states = (service: GameService) =>
      combineLatest([fullscreenOf(service), service.settings$]).pipe(
        tap(([{ element }, { theme }]) => {
          this.setState('fullscreen', element === this);
          // The tag itself is then painted.
          for (const name of ['auto', 'light', 'dark'])
            this.setState(`theme-${name}`, name === (this.ownTheme() ?? theme));
        }),
      );
    this.game.link.eachGame(states).subscribe();
  }

  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions, elementStyles } = this.constructor as typeof LitElement;
    // auto.js gives a tag a root before it is defined.
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    addStyles(root, ...elementStyles);
    return root;
  }

  adoptedCallback(): void {
    if (this.shadowRoot) addStyles(this.shadowRoot);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setState(
      'in-dialog',
      ancestorsOf(this).some(({ nodeName }) => nodeName === 'DIALOG'),
    );
  }

  /** A removed element has lost its game, and keeps its last picture. */
  protected override shouldUpdate(changes: PropertyValues): boolean {
    return this.isConnected && super.shouldUpdate(changes);
  }
}
