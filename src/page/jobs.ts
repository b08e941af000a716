import { EMPTY, switchMap, take, tap, type Observable } from 'rxjs';
import { chosenTable } from '../game/results/tables.js';
import { during, isRunning, type View } from '../game/view.js';
import { padArrivals } from '../input/connected-pads.js';
import { isOnDevice } from '../scores/stores/open-store.js';
import { dispatchGameEvent } from './dom-events.js';
import { obeyFullscreen } from './fullscreen/fullscreen.js';
import type { GameHost, Job } from './game-host.js';
import { obeyCommandButtons } from './input/command-buttons.js';
import { obeyControls } from './input/controls.js';
import { focusOnPlay, keepFocusOnBoard } from './input/focus.js';
import { reportKeyClashes } from './input/key-clashes.js';
import { quietAfterPlay } from './input/late-input.js';
import { obeySwipes, preventFlings } from './input/swipes.js';
import { judgeFinesse } from './judge-finesse.js';
import { autoPause } from './lifecycle/auto-pause.js';
import { followTheDate } from './lifecycle/daily.js';
import { recordOnLeaving } from './lifecycle/leaving.js';
import { offerSavedGame } from './lifecycle/offer-game.js';
import { rememberPreferences } from './lifecycle/remember-preferences.js';
import { saveGame } from './lifecycle/save-game.js';
import { wantedFeature } from './load-feature.js';

/** A job that runs only while something holds for the view. */
function onlyWhile(holds: (view: View) => boolean, job: Job): Job {
  return (host, window) => host.source.view$.pipe(during(holds, () => job(host, window)));
}

const isPlaying = ({ phase }: View) => phase === 'playing';
const remembers = ({ settings }: View) => settings.remember;

/** The events of a game without an element of its own come from its board, or else from its first panel. */
function dispatchFromBoard({ source, members, owner }: GameHost): Observable<unknown> {
  if (owner) return EMPTY;
  return source.events$.pipe(
    tap((event) => dispatchGameEvent(members.boards[0] ?? members.hosts[0]!, event)),
  );
}

/** A shared store has to be ready before a game ends, and may have results of an earlier visit to send. */
function keepTableReady({ source }: GameHost): Observable<unknown> {
  return chosenTable(source.view$, {});
}

function gamepads(host: GameHost): Observable<unknown> {
  return padArrivals().pipe(
    take(1),
    switchMap(() => wantedFeature(host.source, () => import('./input/gamepads.js'))),
    switchMap(({ obeyGamepads }) => obeyGamepads(host)),
  );
}

function sounds(host: GameHost, window: Window): Observable<unknown> {
  return wantedFeature(host.source, () => import('./sound/sound.js')).pipe(
    switchMap(({ playSounds }) => playSounds(host, window)),
  );
}

/** What runs for as long as any element shows the game. That is why panels need no game tag. */
export const JOBS: Job[] = [
  focusOnPlay,
  dispatchFromBoard,
  obeyControls,
  obeyCommandButtons,
  obeyFullscreen,
  quietAfterPlay,
  recordOnLeaving,
  gamepads,
  onlyWhile(({ phase }) => isRunning(phase), keepFocusOnBoard),
  onlyWhile(isPlaying, obeySwipes),
  onlyWhile(isPlaying, preventFlings),
  onlyWhile(isPlaying, autoPause),
  onlyWhile(remembers, rememberPreferences),
  onlyWhile(remembers, offerSavedGame),
  onlyWhile(remembers, saveGame),
  onlyWhile(({ settings }) => !isOnDevice(settings.storage), keepTableReady),
  onlyWhile(({ upcoming }) => upcoming.seed === 'daily', followTheDate),
  onlyWhile(({ upcoming }) => upcoming.keyboard === 'page', reportKeyClashes),
  onlyWhile(({ upcoming }) => upcoming.sound, sounds),
  onlyWhile(
    ({ settings }) => settings.practice,
    ({ source }) => judgeFinesse(source),
  ),
];
