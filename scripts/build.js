// npm run build [-- TARGET… --out DIR]
// Files are made in memory and replaced one by one, so a page being served never meets half a file.
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { bundle } from './build/bundle.js';
import { linkLazyFiles } from './build/link-lazy-files.js';
import { root } from './root.js';

const withLazyFiles = (brings) => async (mode) => linkLazyFiles(await bundle(mode), brings);
const copyToCdn = (folder, files) =>
  files.map((file) => ({ fileName: `cdn/${file}`, code: readFileSync(`${folder}/${file}`, 'utf8') }));

const targets = {
  cdn: withLazyFiles({
    'diagram-controller': ['position-fumen'],
    'puzzle-controller': ['position-fumen', 'board-narration'],
  }),
  diagram: withLazyFiles({ entry: ['diagram-controller', 'position-fumen'] }),
  auto: bundle,
  embed: async (mode) => [...(await bundle(mode)), ...copyToCdn('src', ['embed.html', 'embed.css'])],
  skins: () =>
    copyToCdn(
      'demo',
      readdirSync('demo/skins').map((file) => `skins/${file}`),
    ),
  iife: bundle,
  engine: async (mode) => [...(await bundle(mode)), ...(await bundle('cdn-engine'))],
  server: async (mode) => [...(await bundle(mode)), ...(await bundle('admin'))],
  lib: bundle,
  types: async () => (await import('./build/declarations.js')).declarations(),
};

const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(targets, name));
if (unknown) {
  console.error(`There is no target "${unknown}". Choose from ${Object.keys(targets).join(', ')}.`);
  process.exit(2);
}
const out = values.out ? resolve(values.out) : join(root, 'dist');
process.chdir(root);

const written = new Set();

async function write({ fileName, code }) {
  const path = join(out, fileName);
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, code, { fsync: false, mode: code.startsWith('#!') ? 0o755 : 0o644 });
  written.add(path);
}

async function removeStaleFiles() {
  const paths = (await readdir(out, { recursive: true })).map((file) => join(out, file));
  const stale = paths.filter((path) => /\.(js|ts)$/.test(path) && !written.has(path));
  await Promise.all(stale.map((path) => rm(path, { force: true })));
}

for (const name of positionals.length > 0 ? positionals : Object.keys(targets)) {
  try {
    await Promise.all((await targets[name](name)).map(write));
  } catch (error) {
    console.error(`Building "${name}" failed: ${error.message}`);
    process.exitCode = 1;
  }
}

if (!process.exitCode) {
  // A folder named by --out may hold files that are not ours.
  if (positionals.length === 0 && !values.out) await removeStaleFiles();
  // Not on stdout, which `npm pack --json` needs to itself.
  console.error(`Built ${written.size} files in ${process.uptime().toFixed(1)} s.`);
}
