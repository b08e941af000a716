import { map, startWith, switchMap, type Observable } from 'rxjs';
import { createGame, type GameState } from '../../engine/index.js';
import type { GameSource } from '../../game/source.js';
import { select } from '../../game/view.js';
import { loadPart } from '../../page/load-part.js';
import type { Settings } from '../../settings/settings.js';

/** The position that a preset game starts from, before its first piece. */
function presetOf({ rules, columns, rows, stack, startLevel }: Settings): GameState | null {
  return stack.length ? { ...createGame({ rules, columns, rows, stack, startLevel }), piece: null } : null;
}

/** What the well shows: the game's states, and behind the start menu a preset stack or the bot's games. */
export function statesOnShow(source: GameSource, board: Element): Observable<GameState | null> {
  const { view$ } = source;
  const own$ = view$.pipe(
    select(({ phase, state, settings }) => state ?? (phase === 'menu' ? settings : null)),
    map((shown) => (shown && 'category' in shown ? presetOf(shown) : shown)),
  );
  const bots$ = loadPart(source, () => import('./attract.js')).pipe(
    switchMap(({ botGames }) => botGames(source, board)),
    startWith(null),
  );
  return view$.pipe(
    select(({ phase, settings }) => phase === 'menu' && settings.attract),
    switchMap((attracting) => (attracting ? bots$ : own$)),
  );
}
