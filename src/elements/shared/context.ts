import { createContext } from '@lit/context';
import type { ReactiveControllerHost } from 'lit';
import type { GameService } from '../../game/game-service.js';

/** A `<tetris-game>` provides its service under this key. */
export const gameContext = createContext<GameService, symbol>(Symbol.for('tetris-elements.game'));

/** Answers requests for the context. A host's service never changes, so `ContextProvider` would add only bytes. */
export function provideGame(host: HTMLElement & ReactiveControllerHost, service: GameService): void {
  host.addEventListener('context-request', (event) => {
    if (event.context !== gameContext) return;
    event.stopPropagation();
    event.callback(service, event.subscribe ? () => {} : undefined);
  });
  // This has a `ContextRoot` repeat the requests that came before the host's tag was defined.
  const announcement = () => new Event('context-provider', { bubbles: true, composed: true });
  host.addController({
    hostConnected: () =>
      host.dispatchEvent(Object.assign(announcement(), { context: gameContext, contextTarget: host })),
  });
}
