// npm run size: holds dist/cdn to its budget.
// npm run size -- --modules [iife]: what each source module adds to the script.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseSync } from 'vite';
import { gzipSize, printModuleSizes } from './build/module-sizes.js';
import { root } from './root.js';

/** For all that a bare tag loads. The target is the size of the lightest embeddable peer. */
const BUDGET = 56_000;
const TARGET = 48_000;

const { values, positionals } = parseArgs({
  options: { modules: { type: 'boolean' }, dist: { type: 'string', default: join(root, 'dist') } },
  allowPositionals: true,
});
const read = (file) => readFileSync(join(values.dist, 'cdn', file), 'utf8');

/** The file and all that it imports before it can run. */
function loadedWith(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const { source } of parseSync(file, read(file)).program.body) {
    if (source) loadedWith(source.value.replace('./', ''), found);
  }
  return found;
}

const bytes = (count) => `${count.toLocaleString('en')} B`;

const sizeOf = (file) => [...loadedWith(file)].reduce((sum, each) => sum + gzipSize(read(each)), 0);

function checkBudget() {
  const size = sizeOf('tetris.js');
  const against = (limit) => (size > limit ? `${bytes(size - limit)} OVER` : `${bytes(limit - size)} under`);
  console.log(`tetris.js: ${bytes(size)} gzipped`);
  console.log(
    `  ${against(BUDGET)} its budget of ${bytes(BUDGET)}, ${against(TARGET)} its target of ${bytes(TARGET)}`,
  );
  if (size > BUDGET) process.exitCode = 1;
  const others = readdirSync(join(values.dist, 'cdn')).filter(
    (file) => file.endsWith('.js') && file !== 'tetris.js',
  );
  for (const file of others) console.log(`${file}: ${bytes(gzipSize(read(file)))}`);
}

if (values.modules) {
  process.chdir(root);
  await printModuleSizes(positionals[0] ?? 'cdn');
} else if (existsSync(join(values.dist, 'cdn'))) {
  checkBudget();
} else {
  console.error('There is nothing to measure: run "npm run build" first.');
  process.exitCode = 1;
}
