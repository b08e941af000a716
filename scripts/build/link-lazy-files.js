// The bundler has each lazy file import what it shares from the entry, by name. That would export our insides,
// load a second copy where the page's URL has a query, and let a cached entry meet another build's files.
// So the entry hands those parts over under a key of its build, and the lazy files have that build in their names.
import MagicString from 'magic-string';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseSync } from 'vite';

const nodesOf = ({ fileName, code }, type) =>
  parseSync(fileName, code).program.body.filter((node) => node.type === type);

function publicNames({ facadeModuleId: path }) {
  const entries = parseSync(path, readFileSync(path, 'utf8')).module.staticExports.flatMap(
    ({ entries }) => entries,
  );
  return entries.filter(({ isType }) => !isType).map(({ exportName }) => exportName.name);
}

function handOver(entry, shelf) {
  const [list] = nodesOf(entry, 'ExportNamedDeclaration');
  const names = publicNames(entry);
  const pairs = list.specifiers.map(({ local, exported }) => [exported.name, local.name]);
  const shared = pairs.map(([name, local]) => `${name}:${local}`);
  const exported = pairs
    .filter(([name]) => names.includes(name))
    .map(([name, local]) => `${local} as ${name}`);
  return new MagicString(entry.code)
    .update(list.start, list.end, `;${shelf}??={${shared}};export{${exported}};`)
    .toString();
}

function takeOver(chunk, entry, shelf) {
  const code = new MagicString(chunk.code);
  for (const { source, specifiers, start, end } of nodesOf(chunk, 'ImportDeclaration')) {
    if (basename(source.value) !== basename(entry.fileName)) continue;
    code.update(
      start,
      end,
      `const{${specifiers.map(({ imported, local }) => `${imported.name}:${local.name}`)}}=${shelf};`,
    );
  }
  return code.toString();
}

/** Takes the chunks of a build with one entry, and gives its files. */
export function linkLazyFiles(chunks) {
  const entry = chunks.find(({ isEntry }) => isEntry);
  const lazy = chunks.filter((chunk) => chunk !== entry);
  const build = createHash('sha256')
    .update(chunks.map(({ code }) => code).join())
    .digest('hex')
    .slice(0, 8);
  const shelf = `globalThis[Symbol.for("tetris-elements.build.${build}")]`;
  const stamp = (path) => path.replace(/\.js$/, `.${build}.js`);
  const stampImports = (code) =>
    lazy
      .map(({ fileName }) => `./${basename(fileName)}`)
      .reduce((text, path) => text.replaceAll(path, stamp(path)), code);
  return [
    { fileName: entry.fileName, code: stampImports(handOver(entry, shelf)) },
    ...lazy.map((chunk) => ({
      fileName: stamp(chunk.fileName),
      code: stampImports(takeOver(chunk, entry, shelf)),
    })),
  ];
}
