// The bundler links its files by plain imports. That would export our insides, load a second copy where the page's URL
// has a query, let a cached entry meet another build's files, make one failed request final, and fetch a feature in
// several rounds. So:
// - the lazy files have their build's hash in their names;
// - the entry puts what it shares on a shelf, a global array under a key of that build;
// - a feature is one file, with a copy of what it shares with other features; the first copy to run serves all;
// - every lazy file is fetched through one loader, which can try again.
import MagicString from 'magic-string';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseSync, Visitor } from 'vite';

/** Minified code has no names like these. */
const LOAD = '$load';
const SHELF = '$shelf';

/**
 * The first try is a plain `import()`, which a host's bundler can follow. A browser remembers that a URL failed to
 * import, so each later try has a query of its own, and bundlers are told to leave that one alone.
 */
function loader(names, fileOf, shelf) {
  const firstTries = names.map((name) => `"${name}":()=>import("${fileOf(name)}")`);
  const retry = `(u=>import(/*@vite-ignore*//*webpackIgnore:true*/u))(\`${fileOf('${n}')}?retry=\${Math.random()}\`)`;
  // The entry may ask before it has stocked the shelf, hence the wait.
  const get = `async(n,again)=>(await 0,${shelf}[n]??(await(again?${retry}:f[n]())).default)`;
  return `const ${LOAD}=((l,f)=>n=>l[n]??=(${get})(n,n in l).catch(e=>{throw l[n]=null,e}))({},{${firstTries}});`;
}

function publicNames({ facadeModuleId: path }) {
  const entries = parseSync(path, readFileSync(path, 'utf8')).module.staticExports.flatMap(
    ({ entries }) => entries,
  );
  return entries.filter(({ isType }) => !isType).map(({ exportName }) => exportName.name);
}

/** A chunk after all the lazy chunks that it needs. */
function withNeeds(chunk, lazy, trail = []) {
  const { fileName, imports } = chunk;
  if (trail.includes(fileName)) throw new Error(`Lazy chunks import each other: ${trail.join(', ')}.`);
  const needs = lazy
    .filter((other) => imports.includes(other.fileName))
    .flatMap((other) => withNeeds(other, lazy, [...trail, fileName]));
  return [...new Set(needs), chunk];
}

/** `[exported, local]` for each name in a chunk's export statements. */
const exportsIn = (statements) =>
  statements
    .filter(({ source }) => !source)
    .flatMap(({ specifiers }) => specifiers.map(({ exported, local }) => [exported.name, local.name]));

/**
 * Takes the chunks of a build with one entry, and gives its files. `brings` names the features that come along in
 * another's file, or in the `entry`, to save a round trip.
 */
export function linkLazyFiles(chunks, brings = {}) {
  const entry = chunks.find(({ isEntry }) => isEntry);
  const lazy = chunks.filter((chunk) => chunk !== entry);
  if (entry.imports.length > 0)
    throw new Error(
      `${entry.fileName} needs ${entry.imports} first. Is a module imported both plainly and by import()?`,
    );
  const features = lazy.filter(({ fileName }) =>
    chunks.some(({ dynamicImports }) => dynamicImports.includes(fileName)),
  );

  const build = createHash('sha256')
    .update(readFileSync(new URL(import.meta.url)) + chunks.map(({ code }) => code).join())
    .digest('hex')
    .slice(0, 8);
  const shelf = `globalThis[Symbol.for("tetris-elements.build.${build}")]`;
  const stamp = (path) => path.replace(/\.js$/, `.${build}.js`);
  const prefix = `${basename(entry.fileName, '.js')}-`;
  const nameOf = (path) => basename(path, '.js').slice(prefix.length);
  const isEntry = (path) => basename(path) === basename(entry.fileName);
  /** The entry's exports that lazy files use, in their order on the shelf, after the loader. */
  const shared = [];
  const placeOf = (name) => (shared.includes(name) ? shared.indexOf(name) + 1 : shared.push(name));

  function loadCall(path) {
    if (isEntry(path)) throw new Error(`A lazy file has an import() of ${entry.fileName}.`);
    return `${LOAD}(\`${nameOf(path)}\`)`;
  }

  function withLoadCalls({ fileName, code }) {
    const { program } = parseSync(fileName, code);
    const edited = new MagicString(code);
    const ImportExpression = ({ start, end, source }) =>
      edited.update(start, end, loadCall(source.value ?? source.quasis[0].value.cooked));
    new Visitor({ ImportExpression }).visit(program);
    const statements = program.body.filter(({ type }) => /^(Im|Ex)port/.test(type));
    for (const { start, end } of statements) edited.remove(start, end);
    return { edited, statements };
  }

  /** Where a chunk's exports are kept once it has run. */
  const slotOf = (path) => `${SHELF}["${nameOf(path)}"]`;

  function runOnce(chunk) {
    const { edited, statements } = withLoadCalls(chunk);
    const imports = statements
      .filter(({ source }) => source)
      .map(({ type, source, specifiers }) => {
        if (type !== 'ImportDeclaration') throw new Error(`${chunk.fileName} re-exports ${source.value}.`);
        const [keyOf, from] = isEntry(source.value) ? [placeOf, SHELF] : [String, slotOf(source.value)];
        return `{${specifiers.map(({ imported, local }) => `${keyOf(imported.name)}:${local.name}`)}}=${from}`;
      });
    const exports = exportsIn(statements).map((names) => names.join(':'));
    const head = [`${LOAD}=${SHELF}[0]`, ...imports];
    return `${slotOf(chunk.fileName)}??=(()=>{const ${head};${edited};return{${exports}}})();`;
  }

  function featureNamed(name) {
    const feature = features.find(({ fileName }) => nameOf(fileName) === name);
    if (!feature) throw new Error(`There is no feature "${name}" to bring along.`);
    return feature;
  }

  function bodyOf(names) {
    const needs = new Set(names.flatMap((name) => withNeeds(featureNamed(name), lazy)));
    return `const ${SHELF}=${shelf};${[...needs].map(runOnce).join('')}`;
  }

  const { entry: inEntry = [] } = brings;
  const names = features.map(({ fileName }) => nameOf(fileName)).filter((name) => !inEntry.includes(name));

  function linkEntry() {
    const { edited, statements } = withLoadCalls(entry);
    const load = loader(names, (name) => stamp(`./${prefix}${name}.js`), shelf);
    const brought = inEntry.length > 0 ? `{${bodyOf(inEntry)}}` : '';
    const locals = new Map(exportsIn(statements));
    const stock = [LOAD, ...shared.map((name) => locals.get(name))];
    const exported = publicNames(entry).map((name) => `${locals.get(name)} as ${name}`);
    const code = `${load}${edited};${shelf}??=[${stock}];${brought}export{${exported}};`;
    return { fileName: entry.fileName, code };
  }

  const files = names.map((name) => {
    const { fileName } = featureNamed(name);
    const code = `${bodyOf([name, ...(brings[name] ?? [])])}export default ${slotOf(fileName)};`;
    return { fileName: stamp(fileName), code };
  });
  return [linkEntry(), ...files];
}
