/** A note: its pitch in hertz, when it starts and how long it lasts in seconds, and the pitch that it slides to. */
export type Note = readonly [hertz: number, start: number, length: number, slideTo?: number];

export interface Effect {
  readonly wave: OscillatorType;
  readonly loudness: number;
  readonly notes: readonly Note[];
}

/** Notes that follow each other `step` seconds apart. */
export function tune(step: number, ...pitches: number[]): Effect {
  return {
    wave: 'triangle',
    loudness: 0.5,
    notes: pitches.map((hertz, place) => [hertz, place * step, step * 3]),
  };
}

/** Plays effects through Web Audio. */
export class Synth {
  #context?: AudioContext;
  #sounding = 0;
  /** A running audio thread costs CPU even in silence, so outside play it is suspended after the last note. */
  staysAwake = false;

  play({ wave, loudness, notes }: Effect, volume: number): void {
    // Before a gesture a browser would hold the notes back, and warn in the host's console.
    if (!volume || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    void context.resume().catch(() => {});
    for (const [hertz, delay, length, slideTo] of notes) {
      const start = context.currentTime + delay;
      const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
      const envelope = new GainNode(context, { gain: 0 });
      oscillator.frequency.setValueAtTime(hertz, start);
      if (slideTo) oscillator.frequency.exponentialRampToValueAtTime(slideTo, start + length);
      // A few milliseconds of attack keep the note from clicking.
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(loudness * volume * volume, start + 0.004);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
      oscillator.connect(envelope).connect(context.destination);
      oscillator.onended = () => {
        envelope.disconnect();
        this.#sounding--;
        this.restIfSilent();
      };
      oscillator.start(start);
      oscillator.stop(start + length);
      this.#sounding++;
    }
  }

  restIfSilent(): void {
    if (!this.#sounding && !this.staysAwake) void this.#context?.suspend().catch(() => {});
  }

  close(): void {
    void this.#context?.close().catch(() => {});
    this.#context = undefined;
  }
}
