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

/** Gives the whole page the query's theme and `--tetris-*` properties. Returns the rest of the query. */
export function setLook(element: Element, query: URLSearchParams): [name: string, value: string][] {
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
