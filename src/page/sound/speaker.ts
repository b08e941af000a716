import { Observable, shareReplay } from 'rxjs';
import type { GameHost } from '../game-host.js';

/** One game's audio context. */
export class Speaker {
  #context?: AudioContext;
  #sounding = 0;
  #staysAwake = false;

  /** Before a gesture a browser would hold sounds back, and warn in the host's console. */
  get isAllowed(): boolean {
    return navigator.userActivation?.hasBeenActive !== false && !!globalThis.AudioContext;
  }

  get context(): AudioContext {
    return (this.#context ??= new AudioContext());
  }

  /** A running audio thread costs CPU even in silence, so outside play it is suspended after the last sound. */
  stayAwake(awake: boolean): void {
    this.#staysAwake = awake;
    this.#restIfSilent();
  }

  /** Connects a sound that has been started, until it ends. */
  connect(sound: AudioScheduledSourceNode, gain: GainNode): void {
    const { context } = this;
    void context.resume().catch(() => {});
    sound.connect(gain).connect(context.destination);
    this.#sounding++;
    sound.addEventListener('ended', () => {
      gain.disconnect();
      this.#sounding--;
      this.#restIfSilent();
    });
  }

  decode(bytes: ArrayBuffer): Promise<AudioBuffer> {
    return this.context.decodeAudioData(bytes).finally(() => this.#restIfSilent());
  }

  close(): void {
    void this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  #restIfSilent(): void {
    if (!this.#sounding && !this.#staysAwake) void this.#context?.suspend().catch(() => {});
  }
}

const speakers = new WeakMap<object, Observable<Speaker>>();

/** A game's speaker, which closes when nobody uses it. The seats of a match have one owner, and so share it. */
export function speakerOf(host: GameHost): Observable<Speaker> {
  const key = host.owner ?? host;
  const speaker$ =
    speakers.get(key) ??
    new Observable<Speaker>((subscriber) => {
      const speaker = new Speaker();
      subscriber.next(speaker);
      return () => speaker.close();
    }).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  speakers.set(key, speaker$);
  return speaker$;
}
