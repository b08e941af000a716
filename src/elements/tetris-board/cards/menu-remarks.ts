import { html, nothing } from 'lit';
import { combineLatest, map, of, switchMap, type Observable } from 'rxjs';
import { watchRenaming, type Renaming } from '../../../game/results/outcome.js';
import { chosenTable, type ChosenTable } from '../../../game/results/tables.js';
import type { GameSource } from '../../../game/source.js';
import { selectRecord } from '../../../game/view.js';
import { nameRefusalOf } from '../../../scores/model/delivery.js';
import type { Listing } from '../../../scores/model/table.js';
import { isOnDevice } from '../../../scores/stores/open-store.js';
import { takesNames } from '../../ui/name-field.js';
import { causeText, nameRefusalText, standingText } from '../../ui/result-texts.js';
import type { CardContext } from './card.js';
import { renderNaming } from './naming.js';

/** What the stores have to say in the start menu. */
export interface MenuRemark {
  /** Why the game does not rank. */
  readonly closed?: Listing['closed'];
  readonly renaming?: Renaming;
}

export function menuRemarks(source: GameSource): Observable<MenuRemark> {
  const { view$ } = source;
  return view$.pipe(
    selectRecord(({ phase, hasCards, settings }) => ({
      isInMenu: phase === 'menu' && hasCards,
      mayRename: settings.remember && takesNames(settings),
      storage: settings.storage,
      category: settings.category,
    })),
    switchMap(({ isInMenu, mayRename, storage }) => {
      if (!isInMenu) return of({});
      // A store on the device refuses nothing.
      const own$: Observable<ChosenTable | undefined> = isOnDevice(storage)
        ? of(undefined)
        : chosenTable(view$, {});
      return combineLatest({
        closed: own$.pipe(map((own) => own?.table.closed)),
        renaming: mayRename ? watchRenaming(source.ledger.standings$, own$) : of(undefined),
      });
    }),
  );
}

/** A refusal can come after the game-over card has been left, so the name can be corrected here too. */
function renderRenaming(context: CardContext, { refusal, standing }: Renaming): unknown {
  const { words } = context;
  const score = `${words.text('score')} ${words.number(standing.entry.score)}:`;
  const present = nameRefusalOf(standing);
  // The first reason keeps its room, so that no button moves away under a press.
  return html`<div class="refusal">
      <p class="hint unseen">${score} ${nameRefusalText(refusal, words)}</p>
      <p class="hint" part="status" role="status">
        ${score} ${present ? nameRefusalText(present, words) : standingText(standing, words)}
      </p>
    </div>
    <p class="hint" aria-hidden="true">${words.text('otherName')}</p>
    ${renderNaming(context, { ...standing.entry, name: (present ?? standing.entry).name })}`;
}

export function renderRemark(context: CardContext): unknown {
  const { closed, renaming } = context.remark;
  const { view, words } = context;
  const text = view.movedAway ? words.text('movedAway') : causeText(closed, words);
  if (text) return html`<p class="hint" part="status">${text}</p>`;
  return renaming ? renderRenaming(context, renaming) : nothing;
}
