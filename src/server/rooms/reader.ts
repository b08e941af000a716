/** Reads a socket's messages. What it gives is made anew of known fields, so nothing else enters a log. */
import { ACTIONS, type Action } from '../../engine/actions.js';
import { OptionError, quote } from '../../engine/options.js';
import { CODE_LENGTH, readCode } from '../../rooms/code.js';
import {
  MOST_INPUTS_A_MESSAGE,
  PROTOCOL,
  SPAWN_ACTIONS,
  type Command,
  type Hello,
  type TimedInput,
} from '../../rooms/protocol.js';
import { MOST_ROUNDS, optionsOf, type Terms } from '../../rooms/terms.js';
import { cleanName } from '../../scores/model/entry.js';
import { Refused } from './refused.js';

type Fields = Readonly<Record<string, unknown>>;

const MOVES = new Set<unknown>(ACTIONS);
for (const action of SPAWN_ACTIONS) MOVES.delete(action);

function malformed(message: string): never {
  throw new Refused('malformed', message);
}

const wrong = (name: string, kind: string, value: unknown) =>
  malformed(`${name} must be ${kind}, not ${quote(value)}.`);

const isObject = (value: unknown): value is Fields =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/** JSON can spell -0, which a page would hear as 0. */
const whole = (name: string, value: unknown) =>
  Number.isSafeInteger(value) && Number(value) >= 0
    ? Math.abs(Number(value))
    : wrong(name, 'a whole number from 0', value);

const flag = (name: string, value: unknown) =>
  typeof value === 'boolean' ? value : wrong(name, 'true or false', value);

const text = (name: string, value: unknown) =>
  typeof value === 'string' ? value : wrong(name, 'text', value);

/** The refusal does not repeat it, since it may be a secret. */
const token = (name: string, value: unknown) =>
  typeof value === 'string' && /^[ -~]{1,64}$/.test(value)
    ? value
    : malformed(`${name} must be 1 to 64 printable ASCII characters.`);

function fieldsOf(message: string): Fields {
  let value: unknown;
  try {
    value = JSON.parse(message);
  } catch {
    malformed('The message is not JSON.');
  }
  return isObject(value) ? value : malformed('The message is not a JSON object.');
}

function termsOf(given: unknown): Terms {
  if (!isObject(given)) return wrong('terms', 'an object', given);
  const terms = {
    goal: text('goal', given.goal),
    rules: text('rules', given.rules),
    rounds: whole('rounds', given.rounds),
  };
  const { goal, rules, rounds } = terms;
  if (rounds < 1 || rounds > MOST_ROUNDS) wrong('rounds', `from 1 to ${MOST_ROUNDS}`, rounds);
  if (goal === 'endless') wrong('goal', 'versus or a goal that ends', goal);
  if (goal === 'versus' && rules !== 'modern') wrong('rules', 'modern in versus', rules);
  try {
    optionsOf(terms as Terms);
  } catch (error) {
    if (error instanceof OptionError) malformed(error.message);
    throw error;
  }
  return terms as Terms;
}

function inputOf(given: unknown): TimedInput {
  if (!Array.isArray(given) || given.length !== 2) return wrong('An input', '[time, move or rows]', given);
  const [time, input] = given as unknown[];
  const timeMs = whole("An input's time", time);
  if (typeof input === 'number') return [timeMs, whole("An attack's rows", input)];
  return MOVES.has(input)
    ? [timeMs, input as Action]
    : wrong('A move', `one of ${[...MOVES].join(', ')}`, input);
}

function inputsOf(given: unknown): TimedInput[] {
  if (Array.isArray(given) && given.length <= MOST_INPUTS_A_MESSAGE) return given.map(inputOf);
  return wrong('inputs', `a list of up to ${MOST_INPUTS_A_MESSAGE}`, given);
}

/** A socket's first message. Throws a `Refused`. */
export function readHello(message: string): Hello {
  const fields = fieldsOf(message);
  const { type, protocol } = fields;
  // First, since another version's hello may have any other fields.
  if (typeof protocol === 'number' && protocol !== PROTOCOL)
    throw new Refused('version', `The page speaks protocol ${protocol}, and the server ${PROTOCOL}.`);
  if (type !== 'create' && type !== 'join') return wrong("The first message's type", 'create or join', type);
  const caller = {
    protocol: whole('protocol', protocol),
    secret: token('secret', fields.secret),
    tab: token('tab', fields.tab),
    name: cleanName(text('name', fields.name)),
    spectator: flag('spectator', fields.spectator),
  };
  if (type === 'create') return { type, ...caller, terms: termsOf(fields.terms) };
  const code =
    readCode(text('code', fields.code)) ??
    malformed(`code must be the ${CODE_LENGTH} characters of a room's code.`);
  return { type, ...caller, code, resumes: flag('resumes', fields.resumes) };
}

/** Any later message. Throws a `Refused`. */
export function readCommand(message: string): Command {
  const fields = fieldsOf(message);
  const { type } = fields;
  switch (type) {
    case 'moves':
      return {
        type,
        round: whole('round', fields.round),
        from: whole('from', fields.from),
        inputs: inputsOf(fields.inputs),
        until: whole('until', fields.until),
      };
    case 'rename':
      return { type, name: cleanName(text('name', fields.name)) };
    case 'terms':
      return { type, terms: termsOf(fields.terms) };
    case 'lock':
      return { type, locked: flag('locked', fields.locked) };
    case 'remove':
      return { type, id: token('id', fields.id) };
    case 'leave':
    case 'start':
    case 'abort':
      return { type };
    default:
      return wrong('type', 'moves, rename, leave, start, abort, terms, lock or remove', type);
  }
}
