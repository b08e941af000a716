import { ContextEvent } from '@lit/context';
import { GameService, isOfThisRelease } from '../../game/game-service.js';
import { openHost } from '../hosting.js';
import { rootsOf, type Root } from '../tree.js';
import { gameContext } from './context.js';
import { sharedPage, type PanelRole } from './shared-page.js';

/** The tags that have a service once they are defined. */
const GAME_TAGS = 'tetris-game,tetris-replay,tetris-puzzle,tetris-room';

/** What a panel says about itself: which game it wants, by the service or by the id of its element, and its role. */
export interface GameChoice {
  service?: GameService | null;
  for?: string | null;
  role?: PanelRole;
}

/** With neither a service nor a problem, the game is there but its tag is not defined yet. */
export interface Finding {
  readonly service?: GameService;
  readonly problem?: 'noSuchGame' | 'severalGames';
  /** Whether a change to that element could give another finding. Absent where none can. */
  dependsOn?(element: Element): boolean;
}

type GameElement = Element & { service?: GameService };

/** An element's `service` property, and its `for` property or attribute. */
export function usualChoice(host: HTMLElement & Pick<GameChoice, 'service' | 'for'>): GameChoice {
  return { service: host.service, for: host.for ?? host.getAttribute('for') };
}

function defaultGame(root: Root): GameService {
  const { defaultGames } = sharedPage();
  if (!defaultGames.has(root))
    defaultGames.set(root, openHost(new GameService(), { isDefault: true }).service);
  return defaultGames.get(root)!;
}

function byId(panel: Element, id: string): Finding {
  const game = rootsOf(panel)
    .map((root): GameElement | null => root.getElementById(id))
    .find((element) => element?.service ?? element?.matches(GAME_TAGS));
  const dependsOn = (element: Element) => element === game || element.id === id;
  return game ? { service: game.service, dependsOn } : { problem: 'noSuchGame', dependsOn };
}

function byEnclosing(panel: Element): Finding | undefined {
  let found: Finding | undefined;
  panel.dispatchEvent(new ContextEvent(gameContext, panel, (service) => (found = { service })));
  return found;
}

function byRoot(root: Root): Finding {
  const games = root.querySelectorAll<GameElement>('tetris-game');
  const dependsOn = (element: Element) => element.matches(GAME_TAGS);
  if (games.length > 1) return { problem: 'severalGames', dependsOn };
  return { service: games.length ? games[0]!.service : defaultGame(root), dependsOn };
}

function lookFor(panel: Element, choice: GameChoice): Finding {
  if (choice.service) return { service: choice.service };
  const id = choice.for?.trim().replace(/^#/, '');
  return id ? byId(panel, id) : (byEnclosing(panel) ?? byRoot(panel.getRootNode() as Root));
}

/** Looks for a panel's game: its own choice, then around the panel, then in its root. */
export function findGame(panel: Element, choice: GameChoice): Finding {
  const found = lookFor(panel, choice);
  return found.service && !isOfThisRelease(found.service) ? {} : found;
}
