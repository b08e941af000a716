import { ACTIONS } from '../engine/actions.js';
import { quote } from '../engine/options.js';

/** What a key can do: an action, or one of the widget's own commands. */
export const COMMANDS = [...ACTIONS, 'pause', 'restart', 'heights', 'undo', 'redo'] as const;
export type Command = (typeof COMMANDS)[number];

/** `KeyboardEvent.code`s for each command. */
export type KeyBindings = Readonly<Partial<Record<Command, readonly string[]>>>;

const SHARED_KEYS: KeyBindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  rotateCw: ['ArrowUp'],
  hardDrop: ['Space'],
  spawn: ['KeyT'],
  pause: ['KeyP', 'Escape'],
  heights: ['KeyH'],
  undo: ['KeyU'],
  redo: ['KeyI'],
};

// Tab and the keys of browser shortcuts (Ctrl, Alt, Meta) are not here: they always belong to the page.
const CODES = [
  'Space Enter Escape Backspace Delete Insert Home End PageUp PageDown ShiftLeft ShiftRight',
  'ArrowLeft ArrowRight ArrowUp ArrowDown BracketLeft BracketRight IntlBackslash IntlRo IntlYen',
  'Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal',
  'NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter',
].flatMap((line) => line.split(' '));

/** The codes that a word stands for: one in any letter case, or a short form such as `q`, `up` or `shift`. */
export function codesOf(typed: string): string[] {
  const word = typed.toLowerCase().replace(/^esc$/, 'escape');
  if (/^(key)?[a-z]$/.test(word)) return [`Key${word.slice(-1).toUpperCase()}`];
  if (/^(digit|numpad)?\d$/.test(word)) return [(word[0] === 'n' ? 'Numpad' : 'Digit') + word.slice(-1)];
  if (/^f\d\d?$/.test(word)) return [word.toUpperCase()];
  const meant = word === 'shift' ? ['shiftleft', 'shiftright'] : [word, `arrow${word}`];
  return CODES.filter((code) => meant.includes(code.toLowerCase()));
}

function faultOfKey(typed: string): string {
  if (/^(tab|(control|ctrl|alt|option|meta|os|cmd|command|win)(left|right|graph)?)(\+.*)?$/i.test(typed))
    return `${quote(typed)} cannot be used, since Tab, Ctrl, Alt and Meta belong to the browser and the page`;
  if (/.\+./.test(typed)) return `${quote(typed)} is several keys at once, and a command takes single keys`;
  return `${quote(typed)} is not a key that a game can use, such as KeyQ, Digit1, Comma, Space or ArrowLeft`;
}

/** Reads `hold: KeyQ; left: KeyJ ArrowLeft`, or says what is wrong with it. A command with no key is unbound. */
function parseKeys(text: string): KeyBindings | string {
  const bindings: Partial<Record<Command, string[]>> = {};
  for (const part of text.split(';').filter((part) => part.trim())) {
    const [name, list, extra] = part.split(':');
    const wanted = name!.replace(/[\s-]/g, '').toLowerCase();
    const command = COMMANDS.find((known) => known.toLowerCase() === wanted);
    if (list === undefined || extra !== undefined)
      return `${quote(part.trim())} is not one command and its keys, as in "hold: KeyQ; left: KeyJ ArrowLeft"`;
    if (!command) return `${quote(name!.trim())} is none of the commands ${COMMANDS.join(', ')}`;
    const keys = list.match(/[^\s,]+/g) ?? [];
    const bad = keys.find((key) => !codesOf(key).length);
    if (bad) return faultOfKey(bad);
    bindings[command] = keys.flatMap(codesOf);
  }
  return bindings;
}

/** Undefined if any part is bad. */
export function readKeys(text: string): KeyBindings | undefined {
  const bindings = parseKeys(text);
  return typeof bindings === 'string' ? undefined : bindings;
}

export function faultOfKeys(text: string): string {
  return parseKeys(text) as string;
}

/** The rule set's keys under each override in turn. A key has one command: the last that names it. */
export function bindKeys(
  usual: KeyBindings,
  commands: readonly Command[],
  overrides: KeyBindings[],
): KeyBindings {
  const bindings = new Map(
    commands.map((name) => [name, [...(SHARED_KEYS[name] ?? []), ...(usual[name] ?? [])]]),
  );
  for (const [name, codes] of overrides.flatMap(entriesOf)) {
    if (!bindings.has(name)) continue;
    for (const [other, bound] of bindings)
      bindings.set(
        other,
        bound.filter((code) => !codes.includes(code)),
      );
    bindings.set(name, [...codes]);
  }
  return Object.fromEntries(bindings);
}

export function entriesOf(bindings: KeyBindings): [Command, readonly string[]][] {
  return Object.entries(bindings) as [Command, readonly string[]][];
}

export function commandOf(bindings: KeyBindings, code: string): Command | undefined {
  return entriesOf(bindings).find(([, codes]) => codes.includes(code))?.[0];
}
