/** 64 bits, so that a second text for the same game is not found by trying. */
export type Seed = readonly [number, number];

/** What a random number is for. Each piece has one of each, so none depends on another. */
export const DRAW = { shape: 0, colour: 1, column: 2 } as const;

// The finaliser of MurmurHash3. Integer arithmetic gives the same bits in every JavaScript engine.
function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function seedOf(text: string): Seed {
  let low = 1;
  let high = 2;
  // Each round can be undone, so after a single pass an ending could be worked out to reach any seed.
  for (let index = 0; index < 2 * text.length; index++) {
    low = mix((low + high + text.charCodeAt(index % text.length)) | 0);
    high = mix((high ^ low) + 0x3c6ef372);
  }
  return [low, high];
}

/** A whole number below `bound`, fixed by the seed, the piece's place in the deal and the purpose. */
export function randomBelow(bound: number, seed: Seed, pieceIndex: number, draw: number): number {
  const counter = Math.imul(pieceIndex * 3 + draw, 0x9e3779b9);
  return (mix(mix((seed[0] + counter) | 0) ^ seed[1]) >>> 2) % bound;
}

/** Garbage has a sequence of its own, from the seed's halves swapped, so that holes do not follow the pieces. */
export function garbageBelow(bound: number, [low, high]: Seed, holeIndex: number): number {
  return randomBelow(bound, [high, low], holeIndex, 0);
}
