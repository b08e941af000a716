import {
  distinct,
  EMPTY,
  filter,
  first,
  map,
  merge,
  scan,
  switchMap,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { Clear } from '../../engine/index.js';
import type { GameEvent } from '../../game/events.js';
import { isPersonalBest } from '../../game/results/personal-best.js';
import type { GameSource } from '../../game/source.js';
import { during, select, type Result, type View } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { hostOf } from '../../page/hosting.js';
import { wantedFeature } from '../../page/load-feature.js';
import { challengeOf } from '../challenge/load.js';
import type { Opener } from '../ui/dialogs.js';
import { endingOf } from './cards/ending.js';
import { clearName } from './effects/locks.js';

function describeClear(clear: Clear, words: Translator): string[] {
  return [
    clear.backToBack ? words.text('backToBack') : '',
    clearName(clear, words),
    clear.combo ? words.text('combo', { count: clear.combo }) : '',
    clear.perfect ? words.text('perfect') : '',
  ].filter(Boolean);
}

function describeResult(result: Result, words: Translator): string {
  const { heading, label, value } = endingOf(result, words);
  return `${heading}. ${label} ${value}`;
}

function describeEvent(
  { type, detail }: GameEvent,
  { state, phase, result }: View,
  words: Translator,
): string | undefined {
  if (!state) return;
  const score = () => `${words.text('score')} ${words.number(state.score)}`;
  if (type === 'tetris-start' || type === 'tetris-level')
    return words.text('levelUp', { level: state.level });
  if (type === 'tetris-pause') return words.text('paused');
  if (type === 'tetris-resume') return score();
  if (type === 'tetris-clear') return [...describeClear(detail, words), score()].join('. ');
  // A game that makes way for the next one has no result on show.
  if (type === 'tetris-over' && phase === 'over') return describeResult(detail, words);
  if (type === 'tetris-record' && detail.entry.id === result?.entry.id)
    return words.text('rank', { rank: detail.rank });
}

export interface Line {
  readonly text: string;
  /** The stores answer just after the end. Their news must add to the result, and not replace it unheard. */
  readonly isAddition: boolean;
}

/** All that a screen reader should hear. */
export function speech(source: GameSource, board: Opener, words: () => Translator): Observable<Line> {
  const { view$, events$ } = source;
  const narration = () =>
    wantedFeature(source, () => import('./narration.js')).pipe(
      switchMap(({ narrate }) => (board.service ? narrate(source, hostOf(board.service), words) : EMPTY)),
    );
  const texts = () =>
    merge(
      events$.pipe(map((event) => describeEvent(event, source.view, words()))),
      events$.pipe(
        withLatestFrom(challengeOf(source), ({ type, detail }, challenge) =>
          type === 'tetris-over' && source.view.phase === 'over'
            ? challenge?.spokenVerdict(detail, words())
            : '',
        ),
      ),
      view$.pipe(
        select(({ countdown }) => countdown),
        map((word) => word && words().text(word)),
      ),
      isPersonalBest(source).pipe(
        filter(Boolean),
        distinct(() => source.view.state?.options),
        map(() => words().text('newBest')),
      ),
      view$.pipe(during(({ settings }) => settings.narration, narration)),
    );
  return view$.pipe(
    // There is nothing to say before the first game.
    first(({ state }) => !!state),
    switchMap(texts),
    filter(Boolean),
    scan(
      (last: Line & { resultId: string }, text) => {
        const resultId = source.view.result?.entry.id ?? '';
        return { text, resultId, isAddition: !!resultId && resultId === last.resultId };
      },
      { text: '', resultId: '', isAddition: false },
    ),
  );
}
