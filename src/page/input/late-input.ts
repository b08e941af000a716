/** A player is still pressing when play stops. That must neither work a card nor reach the page. */
import { distinctUntilChanged, filter, fromEvent, merge, switchMap, tap, type Observable } from 'rxjs';
import { select, type View } from '../../game/view.js';
import { keepFromPage } from '../../input/keyboard.js';
import type { GameHost } from '../game-host.js';

/** After an ending, nothing counts for this long. */
const QUIET_MS = 700;
/** Presses this close together are one run, made without looking up. */
const DRUMMING_MS = 450;

/** A match's or a room's game can be ended by what others do. */
export const playsRounds = ({ hasCards, piecesFall }: View) => !hasCards && piecesFall;

/** Whether the game has ended in the middle of play, and not by a command. */
export const endedInPlay = (view: View) => view.phase === 'over' && (!!view.state?.over || playsRounds(view));

function beginQuiet(host: GameHost): void {
  host.lastPlayAt = host.source.scheduler.now();
  host.quietUntil = host.lastPlayAt + QUIET_MS;
}

/** For a move in the quiet moment. A run of them that goes on from play makes it last until the player stops. */
export function prolongQuiet(host: GameHost): void {
  const now = host.source.scheduler.now();
  if (now - host.lastPlayAt >= DRUMMING_MS) return;
  host.lastPlayAt = now;
  host.quietUntil = Math.max(host.quietUntil, now + DRUMMING_MS);
}

/** Gives a function that notes a press, and says whether it is made in play or follows such a one within `gapMs`. */
export function pressingOn({ source }: GameHost, gapMs = QUIET_MS): (isInPlay?: boolean) => boolean {
  let pressedAt = -Infinity;
  return (isInPlay) => {
    const now = source.scheduler.now();
    const goesOn = isInPlay || source.view.phase === 'playing' || now - pressedAt < gapMs;
    if (goesOn) pressedAt = now;
    return goesOn;
  };
}

/** A card comes up under the finger that taps the well. A touch whose end is cancelled makes no click. */
function lateTaps(host: GameHost): Observable<Event> {
  const { source, members, owner } = host;
  const noteTap = pressingOn(host, DRUMMING_MS);
  const isOnWell = (event: Event) =>
    (event.composedPath() as HTMLElement[]).some(
      (node) => members.boards.includes(node) || node.part?.contains('menu'),
    );
  const touches = (type: string) =>
    members.boards$.pipe(
      switchMap((boards) =>
        merge(
          ...[owner ?? [], boards]
            .flat()
            .map((area) => fromEvent(area, type, { capture: true, passive: type === 'touchstart' })),
        ),
      ),
      distinctUntilChanged(),
      filter(isOnWell),
    );
  let isInRun = false;
  return merge(touches('touchstart').pipe(tap(() => (isInRun = noteTap()))), touches('touchend')).pipe(
    filter(({ type, cancelable }) => type === 'touchend' && cancelable),
    filter(() => host.isQuiet || (isInRun && (source.view.phase === 'paused' || endedInPlay(source.view)))),
  );
}

/** Begins the quiet moment, and swallows late taps. Keys and pads heed `isQuiet` themselves. */
export function quietAfterPlay(host: GameHost): Observable<unknown> {
  return merge(
    host.source.view$.pipe(
      select(endedInPlay),
      filter(Boolean),
      tap(() => beginQuiet(host)),
    ),
    lateTaps(host).pipe(tap(keepFromPage)),
  );
}
