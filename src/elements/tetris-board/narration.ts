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
import { shownStandings } from '../../game/results/outcome.js';
import type { GameSource } from '../../game/source.js';
import { during, select, selectRecord } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameHost } from '../../page/game-host.js';
import { takesNames } from '../ui/name-field.js';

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

function holds({ view$ }: GameSource): Observable<string> {
  return view$.pipe(
    select(({ state }) => state),
    pairwise(),
    filter(
      ([before, after]) => !!before?.canHold && after?.canHold === false && after.options === before.options,
    ),
    map(([, after]) => after!.held),
    // A puzzle's last piece cannot be held either.
    filter(Boolean),
  );
}

function namePrompts(source: GameSource): Observable<unknown> {
  return shownStandings(source).pipe(
    map(({ length }) => length > 0),
    distinctUntilChanged(),
    filter((isRecorded) => isRecorded && !source.view.result?.entry.name && takesNames(source.view.settings)),
  );
}

/**
 * Speaks each piece as it enters and after each move, though not as it falls; holds and refused moves; the heights
 * on request; and that the card asks for a name.
 */
export function narrate(
  source: GameSource,
  { heightsAsked$, blockedMoves$ }: GameHost,
  words: () => Translator,
): Observable<string> {
  let toldTravel = source.view.travel;
  /** In one breath with the piece, which would otherwise talk over it. */
  const untoldTravel = () => {
    const { travel } = source.view;
    if (!travel || travel === toldTravel) return [];
    toldTravel = travel;
    return [words().text(travel.way === 'undo' ? 'undone' : 'redone')];
  };
  const pieces = () =>
    source.view$.pipe(
      filter(({ state }) => !state!.over),
      // `next` is a new list for each piece that enters.
      selectRecord(({ state, travel }) => ({
        description: describePiece(state!, words()),
        next: state!.next,
        travel,
      })),
      debounceTime(SETTLE_MS, source.scheduler),
      startWith(undefined),
      pairwise(),
      mergeMap(([before, now]) => {
        const { description, next } = now!;
        const tellsNext = next !== before?.next && next.length > 0 && source.view.settings.previews > 0;
        const coming = tellsNext ? [words().text('narrateNext', { shape: next[0]! })] : [];
        return [...untoldTravel(), description, ...coming];
      }),
    );
  return merge(
    source.view$.pipe(during(({ phase, state }) => phase === 'playing' && !!state, pieces)),
    // After the piece of a move just before, which would talk over them.
    heightsAsked$.pipe(
      debounceTime(SETTLE_MS, source.scheduler),
      map(() => source.view.state),
      filter(Boolean),
      map((state) => describeHeights(state, words())),
    ),
    holds(source).pipe(map((shape) => words().text('narrateHeld', { shape }))),
    // A key that is held against a wall is refused many times a second.
    blockedMoves$.pipe(
      debounceTime(SETTLE_MS, source.scheduler),
      map((action) => words().text('narrateRefused', { move: words().text(action) })),
    ),
    namePrompts(source).pipe(map(() => words().text('askName'))),
  );
}
