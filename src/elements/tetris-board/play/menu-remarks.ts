import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { combineLatest, map, of, startWith, switchMap, type Observable } from 'rxjs';
import { watchRefused, type Refused } from '../../../game/score-refused.js';
import { watchUnranked } from '../../../game/score-unranked.js';
import type { GameSource } from '../../../game/source.js';
import { select } from '../../../game/view.js';
import { onEnter } from '../../../input/key-owners.js';
import { button } from '../../shared/buttons.js';
import type { CardContext } from '../cards/card.js';
import { takesNames } from '../typed-name.js';

/** A refusal can come after the game-over card has been left, so the name can be corrected here too. */
function renderRefused(
  { board, words }: CardContext,
  { id, name, score, message, rename }: Refused,
): unknown {
  const save = () => {
    rename(board.shadowRoot!.querySelector<HTMLInputElement>('.naming input')!.value);
    board.focus({ preventScroll: true });
  };
  const label = words.text('askName');
  const field = html`<input
    part="field"
    dir="auto"
    autocomplete="off"
    aria-label=${label}
    .value=${name}
    @keydown=${onEnter(save)}
  />`;
  return html`<p class="hint" part="status" role="status">
      ${words.text('score')} ${words.number(score)}: <bdi lang="en">${message}</bdi>
    </p>
    <div class="naming">${keyed(id, field)} ${button('save', words.text('save'), save)}</div>`;
}

/** What the stores have to say in the start menu: that the game does not rank, or that the last name was refused. */
export function menuRemarks(source: GameSource): Observable<(context: CardContext) => unknown> {
  const none = [false, undefined] as const;
  return source.view$.pipe(
    select(({ phase, spectator, settings }) => phase === 'menu' && !spectator && settings),
    switchMap((settings) => {
      if (!settings) return of(none);
      const mayRename = settings.remember && takesNames(settings);
      return combineLatest([watchUnranked(source), mayRename ? watchRefused(source) : of(undefined)]);
    }),
    startWith(none),
    map(([isUnranked, refused]) => (context) => {
      if (isUnranked) return html`<p class="hint" part="status">${context.words.text('unranked')}</p>`;
      return refused ? renderRefused(context, refused) : nothing;
    }),
  );
}
