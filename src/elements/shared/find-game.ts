import { ContextEvent } from '@lit/context';
import { GameService } from '../../game/game-service.js';
import { registry } from '../../page/registry.js';
import { rootsOf, type Root } from '../../page/tree.js';
import { Wiring } from '../../page/wiring.js';
import { gameContext } from './context.js';

/** With neither a service nor a problem, the game is there but its tag is not defined yet. */
export interface Finding {
  service?: GameService;
  problem?: 'noSuchGame' | 'severalGames';
}

type GameElement = Element & { service?: GameService };

function defaultGame(root: Root): GameService {
  const { defaults } = registry();
  if (!defaults.has(root)) {
    const service = new GameService();
    Wiring.of(service).isDefault = true;
    defaults.set(root, service);
  }
  return defaults.get(root)!;
}

/** Looks for a panel's game: by id, then around the panel, then in its root. */
export function findGame(panel: HTMLElement, id: string | undefined): Finding {
  const roots = rootsOf(panel);
  if (id) {
    const game = roots
      .map((root): GameElement | null => root.getElementById(id))
      .find((element) => element?.service ?? element?.matches('tetris-game,tetris-replay'));
    return game ? { service: game.service } : { problem: 'noSuchGame' };
  }
  let enclosing: GameService | undefined;
  panel.dispatchEvent(new ContextEvent(gameContext, panel, (service) => (enclosing = service)));
  if (enclosing) return { service: enclosing };
  const games = roots[0]!.querySelectorAll<GameElement>('tetris-game');
  if (games.length > 1) return { problem: 'severalGames' };
  return { service: games.length ? games[0]!.service : defaultGame(roots[0]!) };
}
