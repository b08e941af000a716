export interface Level {
  /** Game time from a piece's entry to its first move, and between moves. */
  readonly thinkMs: number;
  readonly moveMs: number;
  /** How many pieces it plans for, the falling one included. */
  readonly depth: number;
  /** How many positions it follows up after each piece. */
  readonly width: number;
  /** Whether it holds, and slides or spins pieces under a roof. */
  readonly skilled: boolean;
  /** Once in so many pieces it plays the worst of the positions that it kept, as a beginner might. */
  readonly slipEvery: number;
}

/** Levels 1 to 5, at about 0.5, 0.8, 1.2, 1.7 and 2.5 pieces a second. */
export const LEVELS: readonly Level[] = [
  { thinkMs: 1200, moveMs: 250, depth: 1, width: 4, skilled: false, slipEvery: 6 },
  { thinkMs: 700, moveMs: 170, depth: 2, width: 4, skilled: false, slipEvery: Infinity },
  { thinkMs: 450, moveMs: 100, depth: 2, width: 6, skilled: true, slipEvery: Infinity },
  { thinkMs: 320, moveMs: 70, depth: 4, width: 12, skilled: true, slipEvery: Infinity },
  { thinkMs: 220, moveMs: 45, depth: 6, width: 32, skilled: true, slipEvery: Infinity },
];
