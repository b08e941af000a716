/** Where the keys go in a round. */
import { distinctUntilChanged, filter, map, switchMap, tap, type Observable } from 'rxjs';
import type { RoomClient } from '../../../game/room/client.js';
import type { GameHost } from '../../../page/game-host.js';
import { focusBoard } from '../../../page/input/focus.js';
import { holdsFocus } from '../../../page/tree.js';
import type { TetrisRoom } from '../room.js';

/** Somebody else starts a round, so it must not take the focus from the page, nor from the page around a frame. */
function mayTakeFocus(owner: Element): boolean {
  const page = owner.ownerDocument;
  const isInFrame = page.defaultView !== page.defaultView?.parent;
  if (isInFrame && !page.hasFocus()) return false;
  return holdsFocus(owner) || page.activeElement === page.body;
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
