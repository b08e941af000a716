import { Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { select } from '../../game/view.js';
import type { Speaker } from './speaker.js';

/** A sound that is cut off would click without it. */
const FADE_SECONDS = 0.02;

/** Plays a file at the player's volume, until it ends or is unsubscribed. `offset` is in seconds. */
export function playFile(
  speaker: Speaker,
  { view$ }: GameSource,
  buffer: AudioBuffer,
  { loop = false, offset = 0 } = {},
): Observable<never> {
  return new Observable((subscriber) => {
    const { context } = speaker;
    const sound = new AudioBufferSourceNode(context, { buffer, loop });
    const level = new GainNode(context);
    const following = view$
      .pipe(select(({ settings }) => settings.volume))
      .subscribe((volume) => (level.gain.value = volume * volume));
    sound.addEventListener('ended', () => subscriber.complete());
    sound.start(0, offset);
    speaker.connect(sound, level);
    return () => {
      following.unsubscribe();
      level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
      sound.stop(context.currentTime + FADE_SECONDS);
    };
  });
}
