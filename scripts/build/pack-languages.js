// In the one-file script, six dictionaries would each spell out the same keys. This leaves only their
// texts, in the order of the English keys, which takes about 1.5 kB off the gzipped size.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync, Visitor } from 'vite';

function textsIn(file) {
  const texts = new Map();
  const Property = ({ key, value }) => texts.set(key.name, value.value);
  new Visitor({ Property }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return texts;
}

export function packLanguages() {
  return {
    name: 'pack-languages',
    load: {
      filter: { id: /\/i18n\/languages\/\w+\.ts$/ },
      handler(id) {
        const english = ['english.ts', 'english-extras.ts'].map((file) => join(dirname(id), '..', file));
        const texts = textsIn(id);
        const ordered = english.flatMap((file) => [...textsIn(file).keys()].map((key) => texts.get(key)));
        if (ordered.some((text) => typeof text !== 'string' || text.includes('|'))) {
          this.error(`Each text in ${id} must be a plain string without "|".`);
        }
        return `
          import { english } from '../english.js';
          import { englishExtras } from '../english-extras.js';
          const texts = ${JSON.stringify(ordered.join('|'))}.split('|');
          export default Object.fromEntries(
            Object.keys({ ...english, ...englishExtras }).map((key, place) => [key, texts[place]]),
          );`;
      },
    },
  };
}
