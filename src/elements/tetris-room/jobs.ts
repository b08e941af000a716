import { distinctUntilChanged, EMPTY, map, merge, switchMap, type Observable } from 'rxjs';
import type { RoomClient } from '../../game/room/client.js';
import { during } from '../../game/view.js';
import type { GameHost } from '../../page/game-host.js';
import { keepScreenAwake } from '../../page/room/wake-lock.js';
import { playCues } from '../../page/sound/cues.js';
import { focusAtCountdown, focusAtPress } from './play/keys.js';
import { roomCues } from './play/sounds.js';
import { holdPageStill } from './play/swipes.js';
import type { TetrisRoom } from './room.js';

/** What a room does in the page, beside its player's own jobs. */
export function roomJobs(owner: TetrisRoom, client: RoomClient, host: GameHost): Observable<unknown> {
  const jobs = (window: Window) =>
    merge(
      focusAtCountdown(owner, client, host),
      focusAtPress(owner, host),
      host.source.view$.pipe(
        during(
          ({ phase }) => phase === 'playing',
          () => holdPageStill(owner),
        ),
      ),
      client.view$.pipe(
        map(({ room }) => !!room),
        distinctUntilChanged(),
        switchMap((isInRoom) => (isInRoom ? keepScreenAwake(window) : EMPTY)),
      ),
      host.source.view$.pipe(
        during(
          ({ settings }) => settings.sound,
          () => playCues(host, window, roomCues(client)),
        ),
      ),
    );
  return host.members.window$.pipe(switchMap((window) => (window ? jobs(window) : EMPTY)));
}
