import type { Settings } from '../settings/settings.js';
import type { PlayRequest } from './source.js';

const COUNTDOWN_MS = 1800;
const GO_MS = 600;

/** "Ready, go", in the scheduler's time. */
export class Countdown {
  readonly endsAt: number;

  constructor(now: number) {
    this.endsAt = now + COUNTDOWN_MS;
  }

  /** A script gets one only by asking. The player gets one as the `countdown` setting says. */
  static isWanted({ by, countdown }: PlayRequest, settings: Settings): boolean {
    const mode = by === 'player' ? settings.countdown : 'off';
    return countdown ?? (mode === 'on' || (mode === 'auto' && settings.goal !== 'endless'));
  }

  wordAt(now: number): 'ready' | 'go' {
    return now < this.endsAt - GO_MS ? 'ready' : 'go';
  }

  nextChangeAt(now: number): number {
    return this.wordAt(now) === 'ready' ? this.endsAt - GO_MS : this.endsAt;
  }
}
