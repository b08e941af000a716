import { merge, tap, type Observable } from 'rxjs';
import { GameService } from '../game-service.js';
import type { RoomClient } from './client.js';
import { ownMember } from './view.js';

/** A service for each player of a room, for panels to show. This page's player has the one that they play in. */
export class Wells {
  /** While it has a subscriber, the other players' services follow the room. */
  readonly following$: Observable<unknown>;
  readonly #client: RoomClient;
  readonly #own: GameService;
  readonly #others = new Map<string, GameService>();

  constructor(client: RoomClient, own: GameService) {
    this.#client = client;
    this.#own = own;
    this.following$ = merge(
      own.settings$.pipe(tap(() => this.#others.forEach((service) => this.#dress(service)))),
      client.heard$.pipe(tap(() => this.#show())),
    );
  }

  /** The same for as long as that player is in the room or its standings. */
  of(id: string): GameService {
    if (id === this.#client.view.you && !ownMember(this.#client.view)?.spectator) return this.#own;
    let service = this.#others.get(id);
    if (!service) {
      service = new GameService({ scheduler: this.#own.scheduler, storage: 'memory', remember: false });
      this.#others.set(id, service);
      this.#dress(service);
      service.spectate(this.#client.stateOf(id));
    }
    return service;
  }

  /** Each well looks as this player's does. */
  #dress(service: GameService): void {
    const { rules, goal, theme, patterns, strings } = this.#own.settings;
    service.configure({ rules, goal, theme, patterns, strings, ghost: false });
  }

  #show(): void {
    const { room } = this.#client.view;
    const known = room
      ? [...room.members, ...(room.round?.players ?? []), ...room.results.flatMap(({ places }) => places)]
      : [];
    for (const [id, service] of this.#others) {
      service.spectate(this.#client.stateOf(id));
      if (!known.some((player) => player.id === id)) this.#others.delete(id);
    }
  }
}
