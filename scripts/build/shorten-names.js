// A minifier shortens variables, but cannot know which properties are ours alone. internal-names.js lists them.
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';
import { INTERNAL_NAMES } from './internal-names.js';

const LETTERS = 'etnrisoacludhpfmgbvy';

function visitNames({ fileName, code }, property, text = () => {}) {
  const visit = (node) => {
    const name = node.key ?? node.property;
    if (!node.computed && name.type === 'Identifier') property(name, node);
  };
  const visitors = {
    MemberExpression: visit,
    Property: visit,
    PropertyDefinition: visit,
    MethodDefinition: visit,
  };
  const texts = { Literal: ({ value }) => text(value), TemplateElement: ({ value }) => text(value.cooked) };
  new Visitor({ ...visitors, ...texts }).visit(parseSync(fileName, code).program);
}

/** Shortens the listed properties, and the private CSS properties, alike in all the chunks of a build. */
export function shortenNames(chunks) {
  const used = new Set();
  const refuseText = (text) => {
    if (INTERNAL_NAMES.includes(text))
      throw new Error(`"${text}" is used as text or as an export, so take it out of internal-names.js.`);
  };
  for (const chunk of chunks) {
    visitNames(chunk, ({ name }) => used.add(name), refuseText);
    if (!chunk.isEntry) chunk.exports.forEach(refuseText);
  }
  const free = [...LETTERS.toUpperCase()]
    .flatMap((first) => [...LETTERS].map((second) => first + second))
    .filter((name) => !used.has(name));
  const shortOf = new Map(INTERNAL_NAMES.map((name, place) => [name, free[place]]));
  const cssNames = [...new Set(chunks.flatMap(({ code }) => code.match(/--_[\w-]+/g) ?? []))];

  return chunks.map((chunk) => {
    const edited = new MagicString(chunk.code);
    visitNames(chunk, ({ name, start, end }, { shorthand }) => {
      if (shortOf.has(name)) edited.update(start, end, shortOf.get(name) + (shorthand ? `:${name}` : ''));
    });
    const { fileName, isEntry, imports, facadeModuleId } = chunk;
    const code = edited
      .toString()
      .replace(/--_[\w-]+/g, (name) => `--_${cssNames.indexOf(name).toString(36)}`);
    return { fileName, isEntry, imports, facadeModuleId, code };
  });
}
