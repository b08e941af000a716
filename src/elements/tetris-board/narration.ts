import {
  debounceTime,
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  pairwise,
  startWith,
  type Observable,
} from 'rxjs';
import { ghost, toGrid, type GameState } from '../../engine/index.js';
import type { GameSource } from '../../game/source.js';
import { during } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';

/** A run of quick moves is spoken once, when it stops. */
const SETTLE_MS = 120;
const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

/** Columns and rows are spoken from 1. */
function describePiece(state: GameState, words: Translator): string {
  const landed = ghost(state);
  if (!landed) return words.text('narrateWaiting');
  const { shape, rotation, bounds } = landed;
  const place = { shape, left: bounds.left + 1, right: bounds.right + 1, row: bounds.bottom + 1 };
  const where = words.text(bounds.left === bounds.right ? 'narrateUpright' : 'narratePiece', place);
  // The columns tell the other shapes' positions apart.
  return 'TJL'.includes(shape)
    ? `${where}, ${words.text('narratePointing', { direction: words.text(DIRECTIONS[rotation]!) })}`
    : where;
}

function describeHeights(state: GameState, words: Translator): string {
  const grid = toGrid(state);
  const heights = grid[0]!.map((_, x) => grid.findLastIndex((row) => row[x] !== null) + 1);
  return words.text('narrateHeights', {
    heights: heights.map((height) => words.number(height)).join(', '),
  });
}

/** Speaks each piece as it enters and after each move, though not as it falls, and the heights on request. */
export function narrate(
  source: GameSource,
  heightsAsked$: Observable<unknown>,
  words: () => Translator,
): Observable<string> {
  const pieces = () =>
    source.view$.pipe(
      map(({ state }) => state!),
      filter(({ over }) => !over),
      // `next` is a new list for each piece that enters.
      map((state) => ({ description: describePiece(state, words()), next: state.next })),
      distinctUntilChanged((a, b) => a.description === b.description && a.next === b.next),
      debounceTime(SETTLE_MS, source.scheduler),
      startWith(undefined),
      pairwise(),
      mergeMap(([before, now]) => {
        const { description, next } = now!;
        const tellsNext = next !== before?.next && source.view.settings.previews > 0;
        return tellsNext ? [description, words().text('narrateNext', { shape: next[0]! })] : [description];
      }),
    );
  return merge(
    source.view$.pipe(during(({ phase, state }) => phase === 'playing' && !!state, pieces)),
    heightsAsked$.pipe(map(() => describeHeights(source.view.state!, words()))),
  );
}
