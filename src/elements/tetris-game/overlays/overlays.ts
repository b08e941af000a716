/** What lies over a game's layout on a small screen: "Scores and options", and the gestures for a new player. */
import { css, nothing, type LitElement } from 'lit';
import {
  combineLatest,
  distinctUntilChanged,
  filter,
  ignoreElements,
  map,
  merge,
  skip,
  tap,
  type BehaviorSubject,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../../game/source.js';
import { select } from '../../../game/view.js';
import type { Translator } from '../../../i18n/translator.js';
import { matching, TOUCH_SCREEN } from '../../../page/media.js';
import { addStyles } from '../../shared/style-root.js';
import { firstTime } from '../../tetris-controls/touch/first-time.js';
import { helpStyles, renderGestures } from '../../tetris-controls/touch/help.js';
import { moreStyles, renderMore } from './more.js';

export interface Overlays {
  /** Whether the layout is hidden behind them. */
  covering: boolean;
  render(words: Translator): unknown;
}

/** Between the new piece and its ghost, and never in a finger's way. */
const lessonStyles = css`
  .gestures {
    z-index: 1;
    grid-area: board;
    place-self: center;
    max-width: 94%;
    padding: 0.7em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_background) 85%, #0000);
    pointer-events: none;
  }
`;

export function overlays(
  game: LitElement,
  source: GameSource,
  open$: BehaviorSubject<boolean>,
): Observable<Overlays> {
  const { view$ } = source;
  addStyles(game.shadowRoot!, moreStyles, helpStyles, lessonStyles);

  const focus = async (selector: string) => {
    await Promise.resolve();
    await game.updateComplete;
    game.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  };
  const close = () => {
    open$.next(false);
    // The box may have grown meanwhile, and have no such button.
    void focus('tetris-board').then(() => focus('.more'));
  };
  const opening$ = open$.pipe(
    distinctUntilChanged(),
    filter(Boolean),
    tap(() => {
      source.send({ type: 'pause' });
      void focus('.sheet > button');
    }),
  );
  const overtaken$ = view$.pipe(
    select(({ phase, settings }) => phase === 'playing' || phase === 'closed' || settings.layout !== 'full'),
    skip(1),
    filter(Boolean),
    tap(() => open$.next(false)),
  );
  const playing$ = view$.pipe(
    select(({ phase, countdown, spectator }) => phase === 'playing' && !countdown && !spectator),
  );
  const teaching$ = combineLatest([matching(TOUCH_SCREEN), playing$, firstTime(source)]).pipe(
    map((conditions) => conditions.every(Boolean)),
    distinctUntilChanged(),
  );

  return merge(
    merge(opening$, overtaken$).pipe(ignoreElements()),
    combineLatest([open$, teaching$]).pipe(
      map(([open, teaching]) => ({
        covering: open,
        render: (words: Translator) =>
          open ? renderMore(source.view.settings, words, close) : teaching ? renderGestures(words) : nothing,
      })),
    ),
  );
}
