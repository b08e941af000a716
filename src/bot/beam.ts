import type { Position } from './position.js';
import type { Move } from './routes.js';

/** A position, and the moves of the falling piece that lead towards it. */
export interface Line {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** Keeps the best few of the lines that it is offered, best first. */
export class Beam {
  readonly lines: Line[] = [];

  constructor(readonly width: number) {}

  offer(position: Position, moves: readonly Move[]): void {
    const better = this.lines.findLastIndex((line) => line.position.worth >= position.worth);
    if (better === this.width - 1) return;
    // The same placements in another order give the same position, which is worth following only once.
    const rival = this.lines[better]?.position;
    if (rival?.worth === position.worth && rival.spare === position.spare) return;
    this.lines.splice(better + 1, 0, { position, moves });
    this.lines.length = Math.min(this.lines.length, this.width);
  }
}
