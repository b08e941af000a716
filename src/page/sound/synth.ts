import type { Speaker } from './speaker.js';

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

export function playNotes(speaker: Speaker, { wave, loudness, notes }: Effect, volume: number): void {
  const { context } = speaker;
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
    oscillator.start(start);
    oscillator.stop(start + length);
    speaker.connect(oscillator, envelope);
  }
}
