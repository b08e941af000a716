import {
  exhaustMap,
  filter,
  fromEvent,
  map,
  merge,
  retry,
  shareReplay,
  startWith,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { messageOf } from '../../platform/errors.js';
import { ownSounds } from '../../settings/sounds.js';
import { reportProblem } from '../dom-events.js';
import type { GameHost } from '../game-host.js';
import { speakerOf, type Speaker } from './speaker.js';

const GESTURES = ['keydown', 'pointerdown', 'pointerup'];

/** The files of each game, by URL. They outlast the sound switch, so that none is fetched or reported twice. */
const libraries = new WeakMap<object, Map<string, Observable<AudioBuffer>>>();

function afterGesture(host: GameHost, window: Window): Observable<Speaker> {
  // A gamepad's press fires no event of its own.
  const chances$ = merge(
    host.source.events$,
    ...GESTURES.map((type) => fromEvent(window, type, { capture: true })),
  );
  return speakerOf(host).pipe(
    switchMap((speaker) =>
      chances$.pipe(
        startWith(null),
        map(() => speaker),
      ),
    ),
    filter((speaker) => speaker.isAllowed),
  );
}

function bytesOf(response: Response): Promise<ArrayBuffer> {
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.arrayBuffer();
}

function causeOf(error: unknown): string {
  if (error instanceof TypeError) return 'Check the network, CORS and connect-src.';
  return error instanceof DOMException ? 'It is not audio that this browser plays.' : messageOf(error);
}

function load(host: GameHost, window: Window, url: string): Observable<AudioBuffer> {
  let isReported = false;
  function report(error: unknown): void {
    const { owner, members } = host;
    const element = owner ?? members.boards[0] ?? members.hosts[0];
    if (isReported || !element) return;
    isReported = true;
    const name = url.replace(/^(data:.{40}).+/is, '$1…');
    // Not through the source, whose board would show the player a notice.
    reportProblem(element, 'load', `The sound file "${name}" did not load. ${causeOf(error)}`);
  }
  return afterGesture(host, window).pipe(
    exhaustMap((speaker) =>
      fromFetch(url, { selector: bytesOf }).pipe(switchMap((bytes) => speaker.decode(bytes))),
    ),
    take(1),
    retry({
      delay(error) {
        report(error);
        return fromEvent(window, 'online');
      },
    }),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

/** Gives one of the page's sound files once it has loaded, which is after the first gesture. It never fails. */
export function soundFile(host: GameHost, window: Window, url: string): Observable<AudioBuffer> {
  const key = host.owner ?? host;
  const wanted = Object.values(ownSounds(host.source.view.settings.sounds));
  // Decoded sound is large, so files that the page has since replaced are dropped.
  const library = new Map([...(libraries.get(key) ?? [])].filter(([known]) => wanted.includes(known)));
  const file$ = library.get(url) ?? load(host, window, url);
  libraries.set(key, library.set(url, file$));
  return file$;
}
