import { reportProblem } from '../page/dom-events.js';
import { readValue, text, THEME, word, type Reader } from '../settings/readers.js';
import { attributesOf } from './tags.js';

const COLOUR_NAME =
  /^(background|panel|text|muted|border|button|accent|accent-text|focus|well|grid|overlay|backdrop|flash|ghost|pattern|filler|(level-[1-6]-)?piece-[iotszjl])$/;
const LENGTH_NAME = /^(radius|tile-radius|button-radius|font-size)$/;

const COLOUR_FUNCTION = /(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark)\(/g;

/** Without the quotes and the semicolon that come along from a style sheet. */
const bare = (given: unknown) => text(given).replace(/^["'\s]+|["';\s]+$/g, '');

const COLOUR: Reader<string> = {
  allowed: 'a colour, such as c00, teal or rgb(204 0 0)',
  read(given) {
    const colour = bare(given)
      .toLowerCase()
      .replace(/^[\da-f]+$/, '#$&');
    // `CSS.supports` passes anything that holds a `var()`, so no other function and no escape gets that far.
    const isPlain = /^[\w\s#%.,/)-]+$/.test(colour.replace(COLOUR_FUNCTION, ' '));
    return isPlain && CSS.supports('color', colour) ? colour : undefined;
  },
};

const LENGTH: Reader<string> = {
  allowed: 'a length, such as 8, 8px or 0.5em',
  read(given) {
    const length = word(bare(given)).replace(',', '.').replace(/\d$/, '$&px');
    return /^[\d.]+([a-z]+|%)$/.test(length) && CSS.supports('padding', length) ? length : undefined;
  },
};

const PICTURE: Reader<string> = { read: () => undefined, fault: () => 'A frame takes no pictures' };

function readerOf(name: string): Reader<string> | undefined {
  if (COLOUR_NAME.test(name)) return COLOUR;
  if (LENGTH_NAME.test(name)) return LENGTH;
  return name.endsWith('-image') ? PICTURE : undefined;
}

/** A canvas turns any colour into sRGB. */
function isDark(colour: string): boolean {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
  for (const style of ['#fff', colour]) {
    canvas.fillStyle = style;
    canvas.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red! + 0.59 * green! + 0.11 * blue! < 140;
}

/** What the query leaves open about text on its colours. One colour is the same on every device, so the text must be too. */
function readableDefaults(query: URLSearchParams): [name: string, value: string][] {
  const textOn = (name: string, choice: string, onDark: string, onLight: string): [string, string][] => {
    const colour = COLOUR.read(query.get(name) ?? '');
    if (!colour || colour.includes('light-dark') || query.has(choice)) return [];
    return [[choice, isDark(colour) ? onDark : onLight]];
  };
  return [
    ...textOn('background', 'theme', 'dark', 'light'),
    ...textOn('accent', 'accent-text', 'fff', '12141d'),
  ];
}

/** Gives the whole page the query's theme and `--tetris-*` properties. Returns the rest of the query. */
export function setLook(element: Element, typed: URLSearchParams): [name: string, value: string][] {
  const query = new URLSearchParams([...typed, ...readableDefaults(typed)]);
  const page = document.documentElement;
  page.className = THEME.read(query.getAll('theme').at(-1)) ?? '';
  const rest: [string, string][] = [];
  for (const [name, given] of query) {
    const reader = readerOf(name);
    const { value, problem } = reader ? readValue(name, given, reader) : {};
    if (value) page.style.setProperty(`--tetris-${name}`, value);
    // A game's `ghost` is a colour and a switch.
    else if (!reader || attributesOf(element).includes(name)) rest.push([name, given]);
    else if (problem) reportProblem(element, 'attribute', problem);
  }
  return rest;
}
