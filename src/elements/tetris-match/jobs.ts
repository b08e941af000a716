import { EMPTY, merge, switchMap, tap, type Observable } from 'rxjs';
import type { Match } from '../../game/match/match.js';
import type { Pair } from '../../game/match/view.js';
import { during } from '../../game/view.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameHost } from '../../page/game-host.js';
import { playCues } from '../../page/sound/cues.js';
import { refuseTakenKeys } from './shared-keyboard.js';
import { matchCues } from './sounds.js';
import { thinkBetweenTasks } from './thinking.js';

/** What a match does in the page, beside each player's own jobs. */
export function matchJobs(owner: Element, match: Match, hosts: Pair<GameHost>): Observable<unknown> {
  // The first player's settings have the sound for both.
  const [{ source, members }] = hosts;
  const sounds = (window: Window) =>
    source.view$.pipe(
      during(
        ({ settings }) => settings.sound,
        () => playCues(hosts[0], window, matchCues(match)),
      ),
    );
  return merge(
    match.events$.pipe(tap((event) => dispatchGameEvent(owner, event))),
    thinkBetweenTasks(match),
    members.window$.pipe(switchMap((window) => (window ? sounds(window) : EMPTY))),
    refuseTakenKeys(hosts),
  );
}
