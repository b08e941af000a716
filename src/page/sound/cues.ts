import {
  EMPTY,
  filter,
  from,
  groupBy,
  merge,
  mergeMap,
  of,
  skip,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import { select, selectRecord } from '../../game/view.js';
import { ownSounds, type SoundName } from '../../settings/sounds.js';
import type { GameHost } from '../game-host.js';
import { tabHidden } from '../media.js';
import { soundFile } from './files.js';
import { playFile } from './play-file.js';
import { speakerOf, type Speaker } from './speaker.js';
import { playNotes, tune, type Effect } from './synth.js';

/** A built-in sound, and the name by which a page can replace it. */
export interface Cue {
  readonly name?: SoundName;
  readonly effect: Effect;
}

export const GOAL: Cue = { name: 'goal', effect: tune(0.11, 523, 659, 784, 1047, 1319) };
export const OVER: Cue = { name: 'over', effect: tune(0.14, 392, 330, 262, 196) };

/** Plays each cue: as the page's file if that has loaded, and otherwise as built in. */
export function playCues(host: GameHost, window: Window, cues$: Observable<Cue>): Observable<unknown> {
  const { source } = host;
  /** Null is silence. */
  const replaced = new Map<string | undefined, AudioBuffer | null>();
  const loading$ = source.view$.pipe(
    select(({ settings }) => settings.sounds),
    tap(() => replaced.clear()),
    switchMap((sounds) => {
      const effects = Object.entries(ownSounds(sounds)).filter(([name]) => name !== 'music');
      return from(effects).pipe(
        mergeMap(([name, url]) => {
          const file$: Observable<AudioBuffer | null> = url ? soundFile(host, window, url) : of(null);
          return file$.pipe(tap((file) => replaced.set(name, file)));
        }),
      );
    }),
  );
  // The pause's own sound is not cut off, since an event comes after its view.
  const interruptions$ = merge(
    source.view$.pipe(
      selectRecord(({ phase, settings }) => ({ phase, sounds: settings.sounds })),
      skip(1),
    ),
    tabHidden(window.document),
  );

  function play(speaker: Speaker, { name, effect }: Cue): Observable<never> {
    const file = replaced.get(name);
    if (file) return playFile(speaker, source, file).pipe(takeUntil(interruptions$));
    if (file !== null) playNotes(speaker, effect, source.view.settings.volume);
    return EMPTY;
  }

  return speakerOf(host).pipe(
    switchMap((speaker) => {
      const waking$ = source.view$.pipe(
        select(({ phase }) => phase === 'playing'),
        tap((playing) => speaker.stayAwake(playing)),
      );
      const playing$ = cues$.pipe(
        filter(() => speaker.isAllowed && source.view.settings.volume > 0 && !window.document.hidden),
        // A repeat takes the place of the last, so that long files do not pile up.
        groupBy(({ name }) => name),
        mergeMap((repeats$) => repeats$.pipe(switchMap((cue) => play(speaker, cue)))),
      );
      return merge(loading$, waking$, playing$);
    }),
  );
}
