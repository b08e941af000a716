import { interval, Subscription } from 'rxjs';
import { ghost, toGrid, type GameState } from '../../engine/index.js';
import { COLUMNS } from '../../engine/shapes.js';
import type { GameService } from '../../game/game-service.js';
import type { Translator } from '../../i18n/translator.js';
import { withExtras } from '../../i18n/with-extras.js';
import { during } from '../../game/streams.js';
import { Wiring } from '../../page/wiring.js';

/** A run of quick moves is spoken once, when it stops. */
const SETTLE_MS = 120;
const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

/** Columns and rows are spoken from 1. */
function describePiece(state: GameState, words: Translator): string {
  const text = withExtras(words);
  const landed = ghost(state);
  if (!landed) return text('narrateWaiting');
  const { shape, rotation, bounds } = landed;
  const place = { shape, left: bounds.left + 1, right: bounds.right + 1, row: bounds.bottom + 1 };
  const where = text(bounds.left === bounds.right ? 'narrateUpright' : 'narratePiece', place);
  // The columns tell the other shapes' positions apart.
  return 'TJL'.includes(shape)
    ? `${where}, ${text('narratePointing', { direction: text(DIRECTIONS[rotation]!) })}`
    : where;
}

function describeHeights(state: GameState, words: Translator): string {
  const grid = toGrid(state);
  const heights = Array.from({ length: COLUMNS }, (_, x) => grid.findLastIndex((row) => row[x] !== null) + 1);
  return withExtras(words)('narrateHeights', {
    heights: heights.map((height) => words.number(height)).join(', '),
  });
}

/** Speaks each piece as it enters and after each move, though not as it falls, and the heights on request. */
export function narrate(
  service: GameService,
  words: () => Translator,
  speak: (text: string) => void,
): Subscription {
  const narrating = during(
    service.phase$,
    (phase) => phase === 'playing',
    (playing) => {
      let settling = new Subscription();
      let described = '';
      let describedFor: unknown;
      let spokenFor: unknown;
      return service.state$.subscribe((state) => {
        if (!state || state.over) return;
        const description = describePiece(state, words());
        // `next` is a new list for each piece that enters.
        if (description === described && state.next === describedFor) return;
        described = description;
        describedFor = state.next;
        settling.unsubscribe();
        const say = () => {
          settling.unsubscribe();
          speak(description);
          if (state.next !== spokenFor && service.settings.previews)
            speak(withExtras(words())('narrateNext', { shape: state.next[0]! }));
          spokenFor = state.next;
        };
        playing.add((settling = interval(SETTLE_MS, service.scheduler).subscribe(say)));
      });
    },
  );
  narrating.add(
    Wiring.of(service).buttons.heights$.subscribe(() => speak(describeHeights(service.state!, words()))),
  );
  return narrating;
}
