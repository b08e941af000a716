import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Subscription, type Observable, type TeardownLogic } from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import type { Command } from '../../game/key-bindings.js';
import { addLink, refreshLinks, registry } from '../../page/registry.js';
import { languageOf } from '../../page/tree.js';
import { Wiring } from '../../page/wiring.js';
import { findGame, type Finding } from './find-game.js';

/** What a panel says about which game it wants: the service itself, or the id of its element. */
export interface GameChoice {
  service?: GameService | null;
  for?: string | null;
}

export interface Watched<Value> {
  /** Undefined while the panel has no game. */
  readonly value: Value | undefined;
  /** Subscribes anew, for when the stream depends on a property that has changed. */
  restart(): void;
}

type Host = HTMLElement & ReactiveControllerHost;

/**
 * Links a panel to its game, follows moves and replaced games, and ties subscriptions to that link.
 * Keys pressed in the panel then play the game too.
 */
export class GameController implements ReactiveController {
  readonly host: Host;
  readonly #choose: () => GameChoice;
  readonly #followers: (() => void)[] = [];
  #found: Finding = {};
  #chosen: GameChoice = {};
  #language = '';
  #linked = new Subscription();

  /** By default the choice is the host's `service` property and its `for` property or attribute. */
  constructor(host: Host, choose?: () => GameChoice) {
    const own = host as GameChoice;
    this.host = host;
    this.#choose = choose ?? (() => ({ service: own.service, for: own.for ?? host.getAttribute('for') }));
    host.addController(this);
  }

  get service(): GameService | undefined {
    return this.#found.service;
  }

  /** Why there is no service. */
  get problem(): Finding['problem'] {
    return this.#found.problem;
  }

  /** The nearest `lang` around the host. */
  get language(): string {
    return this.#language;
  }

  /** Keeps the latest value of one of the game's streams, and updates the host with each. */
  watch<Value>(stream: (service: GameService) => Observable<Value>): Watched<Value> {
    const watched = { value: undefined as Value | undefined, restart() {} };
    watched.restart = this.follow((service) => {
      const watching = stream(service).subscribe((value) => {
        watched.value = value;
        this.host.requestUpdate();
      });
      watching.add(() => (watched.value = undefined));
      return watching;
    });
    return watched;
  }

  /** Runs `start` with each game that the host is linked to, and its teardown after. Gives a way to run it anew. */
  follow(start: (service: GameService) => TeardownLogic): () => void {
    let following = new Subscription();
    const restart = () => {
      following.unsubscribe();
      this.#linked.add((following = new Subscription()));
      if (this.service) following.add(start(this.service));
    };
    this.#followers.push(restart);
    restart();
    return restart;
  }

  /** Presses a button, with the game's own repeat until `release`. `source` is any name for the finger or key. */
  press(source: string, command: Command): void {
    if (this.service) Wiring.of(this.service).buttons.press(source, command);
  }

  release(source: string): void {
    if (this.service) Wiring.of(this.service).buttons.release(source);
  }

  hostConnected(): void {
    addLink(this);
    this.refresh();
  }

  hostDisconnected(): void {
    refreshLinks();
  }

  hostUpdate(): void {
    const chosen = this.#choose();
    if (chosen.service !== this.#chosen.service || chosen.for !== this.#chosen.for) this.refresh();
  }

  /** @internal */
  refresh(): void {
    const { host } = this;
    const before = this.#found;
    const { service, for: id } = (this.#chosen = this.#choose());
    if (!host.isConnected) registry().links.delete(this);
    const found = !host.isConnected
      ? {}
      : service
        ? { service }
        : findGame(host, id?.trim().replace(/^#/, ''));
    const language = languageOf(host);
    if (found.service === before.service && found.problem === before.problem && language === this.#language)
      return;
    this.#language = language;
    if (found.service !== before.service) {
      this.#linked.unsubscribe();
      this.#found = found;
      this.#linked = new Subscription();
      if (found.service) this.#linked.add(Wiring.of(found.service).join(host));
      for (const restart of this.#followers) restart();
    }
    this.#found = found;
    host.requestUpdate();
  }
}
