import { quote } from '../engine/options.js';
import { isAmong, word, type Reader } from './readers.js';

const NAMES = [
  ...['move', 'turn', 'hold', 'lock', 'clear', 'level', 'start', 'pause'],
  ...['ready', 'go', 'best', 'goal', 'over', 'music'],
] as const;
export type SoundName = (typeof NAMES)[number];

/** The URL of each sound that the page has replaced, or null for silence. */
export type OwnSounds = Partial<Record<SoundName, string | null>>;

/** A semicolon ends an entry, except in quotes, in the head of a `data:` URL, and before `key=`. */
const ENTRY = /[^;:]*:\s*(?:url\(\s*)?(?:"[^"]*"|'[^']*'|data:[^,]*,)[^;]*|(?:[^;]|;(?=\w+=))+/gi;

function entriesIn(text: string) {
  return (text.match(ENTRY) ?? [])
    .map((typed) => typed.trim())
    .filter(Boolean)
    .map((typed) => {
      const [, name = '', value = ''] = /^(.*?):\s*(.*)$/s.exec(typed) ?? [];
      const url = value
        .replace(/^url\(\s*(.*?)\s*\)$/is, '$1')
        .replace(/^["'“‘](.*)["'”’]$/s, '$1')
        .trim();
      return { typed, name: word(name), url };
    });
}

const isName = isAmong(NAMES);
const isGood = ({ name, url }: { name: string; url: string }) => isName(name) && !!url;

/** Takes the text that `SOUNDS` has read. */
export function ownSounds(text: string): OwnSounds {
  return Object.fromEntries(
    entriesIn(text).map(({ name, url }) => [name, /^(none|off)$/i.test(url) ? null : url]),
  );
}

/** A bad entry is reported and left out, and the others still apply. */
export const SOUNDS: Reader<string> = {
  usual: '',
  allowed: 'text such as "lock: /a.mp3; move: none"',
  read(given) {
    if (typeof given !== 'string') return;
    return entriesIn(given)
      .filter(isGood)
      .map(({ typed }) => typed)
      .join('; ');
  },
  complaint(_, given) {
    const bad = entriesIn(String(given)).find((entry) => !isGood(entry));
    if (!bad) return;
    return bad.name && bad.url
      ? `sounds has no name ${quote(bad.name)}. Use ${NAMES.join(', ')}.`
      : `sounds cannot read ${quote(bad.typed)}. Use a name, a colon and a URL or none, as in "lock: /a.mp3".`;
  },
};
