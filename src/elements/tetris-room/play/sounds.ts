import { distinctUntilChanged, filter, map, merge, switchMap, take, type Observable } from 'rxjs';
import type { RoomClient } from '../../../game/room/client.js';
import type { RoomView } from '../../../game/room/view.js';
import { GOAL, OVER, type Cue } from '../../../page/sound/cues.js';
import { warningsOf } from '../../ui/side/warning.js';

/** Undefined until the player's round is won or lost. In versus a top-out does not wait for the others. */
function verdictIn({ room, you, state, isPlaying }: RoomView, startsAt: number): Cue | undefined {
  const result = room?.results.find((round) => round.startsAt === startsAt);
  const own = result?.places.find(({ id }) => id === you);
  if (own) return own.place === 1 && own.points ? GOAL : OVER;
  if (state?.options.versus && !isPlaying) return OVER;
}

/** What a room adds to its player's own sounds: a warning of an attack, and one ending for each round. */
export function roomCues({ view$ }: RoomClient): Observable<Cue> {
  const endings$ = view$.pipe(
    map(({ room, isPlaying }) => isPlaying && room?.round?.startsAt),
    filter(Boolean),
    distinctUntilChanged(),
    switchMap((startsAt) =>
      view$.pipe(
        map((view) => verdictIn(view, startsAt)),
        filter(Boolean),
        take(1),
      ),
    ),
  );
  return merge(warningsOf(view$.pipe(map(({ state }) => state?.incoming ?? 0))), endings$);
}
