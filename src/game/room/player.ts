import { distinctUntilChanged, map, Subscription } from 'rxjs';
import { sameFields } from '../../platform/same-fields.js';
import type { Replay } from '../../replay/format.js';
import { optionsOf, USUAL_TERMS } from '../../rooms/terms.js';
import type { GameRequest } from '../requests.js';
import { RoundPlayer } from '../round-player.js';
import type { Source } from '../source.js';
import type { View } from '../view.js';
import type { RoomClient } from './client.js';
import type { RoomView } from './view.js';

function gameIn({ state, isPlaying, countdown }: RoomView): Pick<View, 'phase' | 'state' | 'countdown'> {
  return {
    phase: isPlaying ? 'playing' : state ? 'over' : 'menu',
    state,
    countdown: isPlaying ? countdown : null,
  };
}

/** This page's player in a room. The room has the cards, and no pause. */
export class RoomPlayer extends RoundPlayer {
  readonly abilities = { steerable: true, hasCards: false, piecesFall: true };
  readonly #client: RoomClient;
  readonly #following = new Subscription();

  constructor(source: Source, client: RoomClient) {
    super(source, ['pause']);
    this.#client = client;
    source.run(this);
    const terms$ = client.view$.pipe(
      map(({ room }) => room?.terms ?? USUAL_TERMS),
      distinctUntilChanged(sameFields),
    );
    const game$ = client.view$.pipe(map(gameIn), distinctUntilChanged(sameFields));
    this.#following.add(terms$.subscribe(() => this.#showTerms()));
    this.#following.add(game$.subscribe((game) => this.showGame(game)));
  }

  get replay(): Replay | null {
    return this.#client.replay;
  }

  close(): void {
    this.#following.unsubscribe();
  }

  perform(request: GameRequest): void {
    switch (request.type) {
      case 'act': {
        const move = this.moveFor(request);
        return move && this.#client.send(move);
      }
      case 'start':
        return this.#client.send({ type: 'start' });
      case 'configure':
      case 'prefer':
        return this.#showTerms();
    }
  }

  #showTerms(): void {
    this.showSettings(optionsOf(this.#client.view.room?.terms ?? USUAL_TERMS));
  }
}
