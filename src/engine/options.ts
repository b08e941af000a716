import { digHeight } from './dig.js';
import { ALLOWED_GOALS, parseGoal, type Goal } from './goal.js';
import { RULE_SETS, type RulesName } from './rules/index.js';
import { COLUMNS, formOf, HIDDEN_ROWS, type Shape } from './shapes.js';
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
  readonly columns: number;
  readonly rows: number;
  readonly startLevel: number;
  readonly speed: number;
  readonly goal: Goal;
  /** Clears make attacks, `addGarbage` queues them, and the level never rises. */
  readonly versus: boolean;
  readonly spawn: 'auto' | 'manual';
  /** Marks a game that never ranks. Only such a game may be without gravity. */
  readonly practice: boolean;
  /** With `off` nothing falls, and only a hard drop locks. */
  readonly gravity: 'on' | 'off';
  /** Rows from top to bottom, resting on the floor: `.` is empty, a shape's letter or `X` filled. */
  readonly stack: readonly string[];
  /** Shapes that are dealt first, as in `"TIO"`. */
  readonly queue: string;
  /** A first piece, ahead of the queue. */
  readonly piece: PresetPiece | null;
}

/** A well with fewer rows is a small one, which takes version 2 of the replay format. */
export const FULL_SIZE_ROWS = 20;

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

/** A preset may reach into the hidden rows only in a well of full size. */
function presetHeight(rows: number): number {
  return rows < FULL_SIZE_ROWS ? rows : rows + HIDDEN_ROWS;
}

/** What to use instead, if the stack is bad. */
function faultOfStack({ stack, columns, rows }: Options): string | undefined {
  const isRow = (row: unknown) => typeof row === 'string' && /^[.XIOTSZJL]+$/.test(row);
  // The spread shows up the gaps in a sparse array.
  if (!Array.isArray(stack) || ![...stack].every(isRow)) return `rows of ".", "X" and shapes' letters`;
  const misfit = stack.find((row) => row.length !== columns);
  if (misfit) return `rows as wide as the well: ${columns} cells, not ${misfit.length}`;
  if (stack.length > presetHeight(rows)) {
    return `up to ${presetHeight(rows)} rows in a well of ${rows}, not ${stack.length}`;
  }
}

function isPlaceable({ shape, rotation = 0, left, bottom }: PresetPiece, options: Options): boolean {
  if (!RULE_SETS[options.rules].shapes.includes(shape) || !isWhole(rotation, 0, 3)) return false;
  const { columns, rows, goal, stack } = options;
  const form = formOf(shape, rotation);
  return (
    isWhole(left, 0, columns) &&
    isWhole(bottom, digHeight(parseGoal(goal), rows), presetHeight(rows) - form.masks.length) &&
    fits(stackOf(stack, columns), form, left - form.left, bottom - form.bottom)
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
  const {
    seed = '',
    columns = COLUMNS,
    rows = usualRows,
    startLevel = 1,
    speed = 1,
    goal = 'endless',
  } = given;
  const { versus = false, spawn = 'auto', stack = [], queue = '', piece = null } = given;
  const { practice = false, gravity = 'on' } = given;
  const options = {
    rules,
    seed,
    columns,
    rows,
    startLevel,
    speed,
    goal,
    versus,
    spawn,
    practice,
    gravity,
    stack,
    queue,
    piece,
  };
  const refuse = (name: keyof Options, allowed: string): never => {
    throw new OptionError(name, options[name], allowed);
  };
  const requireWhole = (name: keyof Options, least: number, most: number) => {
    if (!isWhole(options[name], least, most)) refuse(name, `a whole number from ${least} to ${most}`);
  };

  for (const name in given) {
    if (!Object.hasOwn(options, name)) {
      throw new OptionError(name, given[name as keyof Options], `only ${Object.keys(options).join(', ')}`);
    }
  }
  if (typeof seed !== 'string') refuse('seed', 'text');
  requireWhole('columns', 4, 30);
  requireWhole('rows', 4, 40);
  requireWhole('startLevel', 1, topLevel);
  if (!(typeof speed === 'number' && speed >= 0.25 && speed <= 4)) refuse('speed', 'a number from 0.25 to 4');
  if (!parseGoal(goal)) refuse('goal', ALLOWED_GOALS);
  if (typeof versus !== 'boolean') refuse('versus', 'true, false');
  if (spawn !== 'auto' && spawn !== 'manual') refuse('spawn', 'auto, manual');
  if (typeof practice !== 'boolean') refuse('practice', 'true, false');
  if (gravity !== 'on' && !(gravity === 'off' && practice)) refuse('gravity', 'on, or off in practice');
  const stackFault = faultOfStack(options);
  if (stackFault) refuse('stack', stackFault);
  if (parseGoal(goal).garbageRows && (versus || stack.length)) {
    refuse('goal', `either a dig goal or ${versus ? 'versus' : 'a stack'}, not both`);
  }
  if (typeof queue !== 'string' || ![...queue].every((shape) => shapes.includes(shape as Shape))) {
    refuse('queue', `the letters ${shapes.join('')}`);
  }
  if (piece !== null && !isPlaceable(piece, options)) {
    refuse('piece', `{ shape, rotation, left, bottom } of a piece that fits in the ${columns}×${rows} well`);
  }
  // Copies, so that the caller's later changes reach no game.
  return { ...options, stack: [...stack], piece: piece && { ...piece } };
}

export function isPreset({ stack, queue, piece }: Options): boolean {
  return stack.length > 0 || queue !== '' || piece !== null;
}
