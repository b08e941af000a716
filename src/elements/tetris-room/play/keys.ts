/** Where the keys go in a round. */
import { distinctUntilChanged, filter, map, switchMap, tap, type Observable } from 'rxjs';
import type { RoomClient } from '../../../game/room/client.js';
import { keepFromPage } from '../../../input/keyboard.js';
import type { GameHost } from '../../../page/game-host.js';
import { focusBoard } from '../../../page/input/focus.js';
import { holdsFocus } from '../../../page/tree.js';
import { isOnScreen } from '../../../page/visibility.js';
import { screenOf } from '../cards/screen.js';
import type { RoomController } from '../controller.js';
import type { TetrisRoom } from '../room.js';

/** Somebody else starts a round, so it must not disturb one who is busy elsewhere in the page, or around a frame. */
function mayTakeFocus(owner: Element): boolean {
  const page = owner.ownerDocument;
  const isInFrame = page.defaultView !== page.defaultView?.parent;
  if (isInFrame && !page.hasFocus()) return false;
  return holdsFocus(owner) || (page.activeElement === page.body && isOnScreen(owner));
}

export function focusAtCountdown(owner: TetrisRoom, client: RoomClient, host: GameHost): Observable<unknown> {
  return client.view$.pipe(
    map(({ room, isPlaying }) => isPlaying && room?.round?.startsAt),
    distinctUntilChanged(),
    filter(Boolean),
    // One who has watched so far has no board yet.
    switchMap(() => owner.updateComplete),
    filter(() => mayTakeFocus(owner)),
    tap(() => void focusBoard(host)),
  );
}

/** A gamepad plays without the focus, and its player should not be told to click. */
export function focusAtPress(
  owner: TetrisRoom,
  { presses$, source, members }: GameHost,
): Observable<unknown> {
  return presses$.pipe(
    filter(({ down }) => down && source.view.phase === 'playing' && !holdsFocus(owner)),
    tap(() => members.boards[0]?.focus({ preventScroll: true })),
  );
}

/** A round has no pause, so Esc works its menu. It must not close the page's dialog over a running game. */
export function toggleMenuAtEscape({ cards, view }: RoomController, event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.defaultPrevented || screenOf(view) !== 'round') return;
  keepFromPage(event);
  if (!event.repeat) cards.open({ roundMenu: !cards.hasRoundMenu });
}
