import { reportProblem } from '../page/dom-events.js';
import { ownSounds, SOUNDS } from '../settings/sounds.js';
import { isElsewhere } from './origins.js';
import { attributesOf } from './tags.js';

/** They name other elements, and the frame has none. */
const LINKS = ['id', 'for'];

/** The attributes that name a replay, and the properties that take one. */
const REPLAYS: Record<string, string> = { src: 'replay', rival: 'rival' };

/** The files that an attribute has a tag load. */
function filesIn(name: string, value: string): string[] {
  if (name === 'sounds') return Object.values(ownSounds(SOUNDS.read(value)!)).map((url) => url ?? '');
  return name in REPLAYS ? [value] : [];
}

function refuse(element: Element, name: string, file: string): void {
  const message = `${name} names "${file.trim()}", but a frame loads nothing from another origin. Put the file on ${location.origin}.`;
  const property = REPLAYS[name];
  if (!property) return reportProblem(element, 'attribute', message);
  // The tag shows and reports this as it does any replay that fails.
  const replay = Promise.reject(new Error(message));
  replay.catch(() => {});
  Object.assign(element, { [property]: replay });
}

/** Sets the tag's own attributes, and the page's language. */
export function setAttributes(element: Element, given: Iterable<[name: string, value: string]>): void {
  for (const [name, value] of given) {
    if (name === 'lang') document.documentElement.lang = value;
    else if (attributesOf(element).includes(name) && !LINKS.includes(name)) {
      const foreign = filesIn(name, value).find(isElsewhere);
      if (foreign) refuse(element, name, foreign);
      else element.setAttribute(name, value);
    }
  }
}
