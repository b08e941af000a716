import { ALLOWED_GOALS, parseGoal, type Goal } from './goal.js';
import { RULE_SETS, type RulesName } from './rules/index.js';
import { formOf, HIDDEN_ROWS, type Shape } from './shapes.js';
import { fits, stackOf } from './stack.js';

export interface PresetPiece {
  readonly shape: Shape;
  readonly rotation?: number;
  readonly left: number;
  readonly bottom: number;
}

export interface Options {
  readonly rules: RulesName;
  readonly seed: string;
  readonly rows: number;
  readonly startLevel: number;
  readonly speed: number;
  readonly goal: Goal;
  readonly spawn: 'auto' | 'manual';
  /** Rows from top to bottom, resting on the floor: `.` is empty, a shape's letter or `X` filled. */
  readonly stack: readonly string[];
  /** Shapes that are dealt first, as in `"TIO"`. */
  readonly queue: string;
  /** A first piece, ahead of the queue. */
  readonly piece: PresetPiece | null;
}

export type GameOptions = Partial<Options>;

/** Names the option, its value and what is allowed. */
export class OptionError extends RangeError {
  override readonly name = 'OptionError';

  constructor(
    readonly option: string,
    value: unknown,
    readonly allowed: string,
  ) {
    super(`The option ${option} cannot be ${quote(value)}: use ${allowed}.`);
  }
}

/** A value as an error message shows it: on one line, and short. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

function isWhole(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function isPlaceable({ shape, rotation = 0, left, bottom }: PresetPiece, options: Options): boolean {
  if (!RULE_SETS[options.rules].shapes.includes(shape) || !isWhole(rotation, 0, 3)) return false;
  const form = formOf(shape, rotation);
  return (
    isWhole(left, 0, 9) &&
    isWhole(bottom, 0, options.rows + HIDDEN_ROWS - form.masks.length) &&
    fits(stackOf(options.stack), form, left - form.left, bottom - form.bottom)
  );
}

/** Fills in the defaults and checks every value, which may come from outside. */
export function readOptions(given: GameOptions = {}): Options {
  if (typeof given !== 'object' || !given || Array.isArray(given)) {
    throw new OptionError('options', given, 'an object');
  }
  const { rules = 'arcade' } = given;
  if (typeof rules !== 'string' || !Object.hasOwn(RULE_SETS, rules)) {
    throw new OptionError('rules', rules, Object.keys(RULE_SETS).join(', '));
  }
  const { shapes, topLevel, rows: usualRows } = RULE_SETS[rules];
  const { seed = '', rows = usualRows, startLevel = 1, speed = 1, goal = 'endless' } = given;
  const { spawn = 'auto', stack = [], queue = '', piece = null } = given;
  const options = { rules, seed, rows, startLevel, speed, goal, spawn, stack, queue, piece };
  const refuse = (name: keyof Options, allowed: string): never => {
    throw new OptionError(name, options[name], allowed);
  };

  for (const name in given) {
    if (!Object.hasOwn(options, name)) {
      throw new OptionError(name, given[name as keyof Options], `only ${Object.keys(options).join(', ')}`);
    }
  }
  if (typeof seed !== 'string') refuse('seed', 'text');
  if (!isWhole(rows, 20, 40)) refuse('rows', 'a whole number from 20 to 40');
  if (!isWhole(startLevel, 1, topLevel)) refuse('startLevel', `a whole number from 1 to ${topLevel}`);
  if (!(typeof speed === 'number' && speed >= 0.25 && speed <= 4)) refuse('speed', 'a number from 0.25 to 4');
  if (!parseGoal(goal)) refuse('goal', ALLOWED_GOALS);
  if (spawn !== 'auto' && spawn !== 'manual') refuse('spawn', 'auto, manual');
  if (
    !Array.isArray(stack) ||
    stack.length > rows + HIDDEN_ROWS ||
    ![...stack].every((row) => typeof row === 'string' && /^[.XIOTSZJL]{10}$/.test(row))
  ) {
    refuse('stack', `up to ${rows + HIDDEN_ROWS} rows of 10 cells, each ".", "X" or a shape's letter`);
  }
  if (typeof queue !== 'string' || ![...queue].every((shape) => shapes.includes(shape as Shape))) {
    refuse('queue', `the letters ${shapes.join('')}`);
  }
  if (piece !== null && !isPlaceable(piece, options)) {
    refuse('piece', '{ shape, rotation, left, bottom } of a piece that fits in the well');
  }
  // Copies, so that the caller's later changes reach no game.
  return { ...options, stack: [...stack], piece: piece && { ...piece } };
}

export function isPreset({ stack, queue, piece }: Options): boolean {
  return stack.length > 0 || queue !== '' || piece !== null;
}
