import { ACTIONS, type Input } from '../engine/actions.js';
import { MAX_SECONDS } from '../engine/goal.js';
import { quote, readOptions, type GameOptions, type Options } from '../engine/options.js';

export interface Replay {
  /** 3 for a practice game, and 2 for any other that version 1 cannot hold. */
  readonly version: 1 | 2 | 3;
  /** The rule set, and each other option that is not its default. */
  readonly options: GameOptions;
  /** For each input, the ms since the one before in lower-case base 36, then its action as a capital, or an attack's rows as in `(4)`. */
  readonly inputs: string;
  /** How many inputs there are, so that a cut shows. */
  readonly count: number;
  /** The game time at which the replay ends. */
  readonly timeMs: number;
}

/** A checked replay, with input `i` being `actions[i]` at `times[i]`. */
export interface Timeline {
  readonly options: Options;
  readonly times: readonly number[];
  readonly actions: readonly Input[];
  readonly timeMs: number;
}

export class ReplayError extends Error {
  override readonly name = 'ReplayError';
}

export const MAX_INPUTS = 500_000;
const MAX_MS = MAX_SECONDS * 1000;
const CODE_OF_A = 65;
/** By their letters. The switches are Y and Z, which leaves room for more actions. */
const LETTERED: (Exclude<Input, number> | undefined)[] = Object.assign([...ACTIONS], {
  24: 'gravityOn',
  25: 'gravityOff',
});

export function refuse(cause: string): never {
  throw new ReplayError(`The replay ${cause}.`);
}

export function encodeInput(gapMs: number, input: Input): string {
  const text =
    typeof input === 'number' ? `(${input})` : String.fromCharCode(CODE_OF_A + LETTERED.indexOf(input));
  return (gapMs ? gapMs.toString(36) : '') + text;
}

function decodeInputs(
  inputs: string,
  count: number,
  timeMs: number,
  lettered: readonly (Input | undefined)[],
): Pick<Timeline, 'times' | 'actions'> {
  const times = Array<number>(Math.min(count, inputs.length));
  const actions = Array<Input>(times.length);
  let found = 0;
  let time = 0;
  let gap = 0;
  for (let index = 0; index < inputs.length; index++) {
    const code = inputs.charCodeAt(index);
    const digit = code >= 97 && code <= 122 ? code - 87 : code >= 48 && code <= 57 ? code - 48 : -1;
    if (digit > 0 || (digit === 0 && gap > 0)) {
      gap = gap * 36 + digit;
      if (time + gap > timeMs) refuse(`has time that runs backwards: input ${found + 1} is after its end`);
      continue;
    }
    let action: Input | undefined = lettered[code - CODE_OF_A];
    if (inputs[index] === '(') {
      const end = inputs.indexOf(')', index);
      if (end < 0) break;
      // Whether so many rows are possible shows when they are played.
      action = Number(inputs.slice(index + 1, end));
      index = end;
    } else if (!action) {
      const fault =
        inputs[index] === '-' ? 'time that runs backwards' : `an unknown action ${quote(inputs[index])}`;
      refuse(`has ${fault} at input ${found + 1}`);
    }
    if (found === count) refuse(`has more inputs than its count of ${count}`);
    times[found] = time += gap;
    actions[found++] = action;
    gap = 0;
  }
  if (gap || found < count) refuse(`is truncated: it has ${found} of ${count} inputs`);
  return { times, actions };
}

/** Checks a replay, or its JSON text, from any source. */
export function readReplay(replay: unknown): Timeline {
  if (typeof replay === 'string') {
    try {
      replay = JSON.parse(replay.trim());
    } catch {
      refuse('is not JSON, or is truncated');
    }
  }
  if (typeof replay !== 'object' || !replay) refuse(`is malformed: ${quote(replay)} is not an object`);
  const { version, options, inputs, count, timeMs } = replay as Replay;
  if (version === undefined) throw new ReplayError('This is not a replay: it has no version.');
  if (typeof version === 'string') refuse('is malformed: version is text. Write numbers without quotes');
  if (version !== 1 && version !== 2 && version !== 3)
    refuse(`has an unknown version, ${quote(version)}; this release plays 1, 2 and 3`);
  if (!options) refuse('is malformed: it has no options');
  if (typeof inputs !== 'string') refuse('is malformed: inputs is not text');
  if (!Number.isInteger(count) || count < 0) refuse('is malformed: count is not a whole number');
  if (!Number.isInteger(timeMs)) refuse('is malformed: timeMs is not a whole number');
  if (timeMs < 0) refuse('has time that runs backwards: it ends before it starts');
  if (timeMs > MAX_MS) refuse('is longer than 12 hours');
  if (count > MAX_INPUTS) refuse('has more than 500,000 inputs');
  let checked: Options;
  try {
    checked = readOptions(options);
  } catch (error) {
    throw new ReplayError(`The replay has a bad option. ${(error as Error).message}`);
  }
  if (checked.practice !== (version === 3)) refuse('is malformed: version 3 goes with the option practice');
  return {
    options: checked,
    timeMs,
    ...decodeInputs(inputs, count, timeMs, checked.practice ? LETTERED : ACTIONS),
  };
}
