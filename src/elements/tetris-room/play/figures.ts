import { distinctUntilChanged, map } from 'rxjs';
import type { ParsedGoal } from '../../../engine/goal.js';
import type { GameState } from '../../../engine/index.js';
import type { GameService } from '../../../game/game-service.js';
import type { StringKey } from '../../../i18n/english.js';
import type { Translator } from '../../../i18n/translator.js';
import { observe } from './observe.js';

/** The caption of the figure that counts under a goal. */
export function captionOf({ racesTo }: ParsedGoal): StringKey {
  return racesTo === 'lines' ? 'linesLeft' : racesTo === 'dug' ? 'rowsLeft' : 'score';
}

export function figureOf(state: GameState): number {
  const { racesTo, target } = state.setup.goal;
  return racesTo === 'lines' || racesTo === 'dug' ? Math.max(0, target - state[racesTo]) : state.score;
}

/** That figure, for a `.textContent`. A soft drop scores, and must render nothing. */
export function liveFigure(service: GameService, words: Translator): unknown {
  return observe([service, words.language], () =>
    service.state$.pipe(
      map((state) => state && figureOf(state)),
      distinctUntilChanged(),
      map((figure) => (figure === null ? '' : words.number(figure))),
    ),
  );
}
