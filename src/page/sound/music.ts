import {
  combineLatest,
  defer,
  distinctUntilChanged,
  EMPTY,
  finalize,
  map,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { select, selectRecord } from '../../game/view.js';
import { ownSounds } from '../../settings/sounds.js';
import type { GameHost } from '../game-host.js';
import { tabHidden } from '../media.js';
import { soundFile } from './files.js';
import { playFile } from './play-file.js';
import { speakerOf, type Speaker } from './speaker.js';

/** A loop that each subscription plays on from where the last one stopped. */
function track(speaker: Speaker, source: GameSource, file: AudioBuffer): Observable<never> {
  let played = 0;
  return defer(() => {
    const { context } = speaker;
    const began = context.currentTime;
    return playFile(speaker, source, file, { loop: true, offset: played % file.duration }).pipe(
      finalize(() => (played += context.currentTime - began)),
    );
  });
}

/** Loops the page's music while a person plays. */
export function playMusic(host: GameHost, window: Window): Observable<unknown> {
  const { source } = host;
  const { view$ } = source;
  const url$ = view$.pipe(
    // Of two people in a match, the first has the music.
    selectRecord(({ settings, steerable }) => ({
      sounds: settings.sounds,
      leads: steerable && !host.sharing?.index,
    })),
    map(({ sounds, leads }) => leads && ownSounds(sounds).music),
    distinctUntilChanged(),
  );
  // A match's round has no id, but options of its own.
  const games$ = view$.pipe(select(({ running, state }) => running?.id ?? state?.options));
  const audible$ = combineLatest([
    view$.pipe(select(({ phase, countdown }) => phase === 'playing' && !countdown)),
    tabHidden(window.document).pipe(startWith(null)),
  ]).pipe(
    map(([inPlay]) => inPlay && !window.document.hidden),
    distinctUntilChanged(),
  );
  const loop = (speaker: Speaker, file: AudioBuffer) =>
    games$.pipe(
      map(() => track(speaker, source, file)),
      switchMap((track$) => audible$.pipe(switchMap((audible) => (audible ? track$ : EMPTY)))),
    );
  return combineLatest([speakerOf(host), url$]).pipe(
    switchMap(([speaker, url]) =>
      url ? soundFile(host, window, url).pipe(switchMap((file) => loop(speaker, file))) : EMPTY,
    ),
  );
}
