import { DRAW, randomBelow } from '../random.js';
import type { Shape } from '../shapes.js';
import type { Draft } from '../state.js';

function pick(game: Draft, choices: number): number {
  return randomBelow(choices, game.setup.seed, game.dealt, DRAW.shape);
}

/** Every shape once in a random order, then a fresh bag. */
export function bag(game: Draft): Shape {
  const { shapes } = game.setup.rules;
  const drawn = (game.dealt - game.options.queue.length) % shapes.length;
  if (drawn === 0) game.bag = (1 << shapes.length) - 1;
  let index = -1;
  for (let skip = pick(game, shapes.length - drawn); skip >= 0; skip -= (game.bag >> index) & 1) index++;
  game.bag ^= 1 << index;
  return shapes[index]!;
}

export function uniform(game: Draft): Shape {
  const { shapes } = game.setup.rules;
  return shapes[pick(game, shapes.length)]!;
}

export function neverTwiceRunning(game: Draft): Shape {
  const previous = game.next.at(-1) ?? game.options.piece?.shape;
  const { shapes } = game.setup.rules;
  if (!previous) return uniform(game);
  const index = pick(game, shapes.length - 1);
  return shapes[index < shapes.indexOf(previous) ? index : index + 1]!;
}
