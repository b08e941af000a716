import { css, html, nothing } from 'lit';
import { hostOf } from '../../page/hosting.js';
import { TOUCH_SCREEN } from '../../page/media.js';
import { fullscreenButton } from '../ui/fullscreen-button.js';
import type { CardContext } from './cards/card.js';

export const wayOutStyles = css`
  .way-out {
    position: absolute;
    z-index: 1;
    inset: 4px 4px auto auto;
    pointer-events: auto;
  }
`;

/** Leaves full screen where the page has replaced the card, or has given fingers no Pause that leads to one. */
export function renderWayOut({ board, fullscreen, view, words }: CardContext): unknown {
  if (!fullscreen.element || !view.hasCards) return nothing;
  const isNeeded =
    view.phase === 'playing'
      ? matchMedia(TOUCH_SCREEN).matches && !hostOf(board.service!).members.touchPads.length
      : board.querySelector(`[slot="${view.phase}-screen"]`);
  return isNeeded ? html`<div class="way-out">${fullscreenButton(fullscreen, words, false)}</div>` : nothing;
}
