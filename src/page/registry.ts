import type { GameService } from '../game/game-service.js';
import { rootsOf, type Root } from './tree.js';
import type { Wiring } from './wiring.js';

/** A connected game or panel. */
export interface Link {
  readonly host: HTMLElement;
  readonly service: GameService | undefined;
  /** Looks again at the page around the element. */
  refresh(): void;
}

interface Registry {
  readonly links: Set<Link>;
  readonly wirings: WeakMap<GameService, Wiring>;
  /** The game that the panels of a root without a `<tetris-game>` share. */
  readonly defaults: WeakMap<Root, GameService>;
  languageObserver?: MutationObserver;
  refreshing?: boolean;
  /** The page's one gamepad poller. */
  gamepads?: { serve(wiring: Wiring): () => void };
}

/** One for the page, however many copies of this library it has. */
export function registry(): Registry {
  return ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for('tetris-elements.page')] ??= {
    links: new Set(),
    wirings: new WeakMap(),
    defaults: new WeakMap(),
  });
}

/** Waits a microtask, so that an element that is only being moved is back by then. */
export function refreshLinks(): void {
  const page = registry();
  if (page.refreshing) return;
  page.refreshing = true;
  queueMicrotask(() => {
    page.refreshing = false;
    for (const link of page.links) link.refresh();
    if (!page.links.size) page.languageObserver?.disconnect();
  });
}

export function addLink(link: Link): void {
  const page = registry();
  page.links.add(link);
  page.languageObserver ??= new MutationObserver(refreshLinks);
  for (const root of rootsOf(link.host)) {
    page.languageObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }
  refreshLinks();
}
