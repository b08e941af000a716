/** The lazy feature behind `challenge` and `rival`. */
import { combineLatest, type Observable } from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import type { Result } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { rivals } from '../../page/challenge/rivals.js';
import { sharing } from '../../page/challenge/sharing.js';
import { shareButton } from '../ui/share-button.js';
import { renderInvitation, renderOwnGame, renderVerdict, verdictText } from './cards.js';
import { renderRival } from './rival-panel.js';

export { linkTo } from '../../page/challenge/link.js';

/** What a challenge adds to the cards and the layout. Each record draws one moment of it. */
export interface Challenge {
  /** The rival's name, figure and well. Undefined without a rival. */
  panel(service: GameService): unknown;
  invitation(words: Translator): unknown;
  ownGameButton(board: HTMLElement, words: Translator): unknown;
  verdict(result: Result, ranks: boolean, words: Translator): unknown;
  spokenVerdict(result: Result, words: Translator): string | undefined;
  shareButton(words: Translator): unknown;
}

export function challenges(source: GameSource): Observable<Challenge> {
  return combineLatest([rivals(source), sharing(source)], (rivalry, shared): Challenge => {
    const { rival } = rivalry;
    return {
      panel: (service) => rival && renderRival(rival, service),
      invitation: (words) => renderInvitation(rivalry, words),
      ownGameButton: (board, words) => renderOwnGame(rivalry, board, words),
      verdict: (result, ranks, words) => rival && renderVerdict(rival, result, ranks, words),
      spokenVerdict: (result, words) => rival && verdictText(rival, result, words),
      shareButton: (words) => shared && shareButton(shared, words.text(rival ? 'answer' : 'share'), words),
    };
  });
}
