// npm run size: holds dist/cdn to its budget.
// npm run size -- --modules [iife]: what each source module adds to the script.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseSync } from 'vite';
import { gzipSize, printModuleSizes } from './build/module-sizes.js';
import { root } from './root.js';

/** The targets are not reached yet (docs/performance.md says why), so the budget holds what has been. Only lower it. */
const SCRIPTS = {
  'tetris.js': { budget: 44_500, target: 38_000 },
  'tetris.iife.js': { budget: 64_000, target: 56_000 },
};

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

function checkBudgets() {
  for (const [file, { budget, target }] of Object.entries(SCRIPTS)) {
    const files = [...loadedWith(file)];
    const size = files.reduce((sum, each) => sum + gzipSize(read(each)), 0);
    const against = (limit) =>
      size > limit ? `${bytes(size - limit)} OVER` : `${bytes(limit - size)} under`;
    console.log(`${files.join(' + ')}: ${bytes(size)} gzipped`);
    console.log(
      `  ${against(budget)} its budget of ${bytes(budget)}, ${against(target)} its target of ${bytes(target)}`,
    );
    if (size > budget) process.exitCode = 1;
  }
  const lazy = readdirSync(join(values.dist, 'cdn')).filter((file) => file.startsWith('tetris-'));
  for (const file of lazy) console.log(`${file}: ${bytes(gzipSize(read(file)))}`);
}

if (values.modules) {
  process.chdir(root);
  await printModuleSizes(positionals[0] ?? 'cdn');
} else if (existsSync(join(values.dist, 'cdn'))) {
  checkBudgets();
} else {
  console.error('There is nothing to measure: run "npm run build" first.');
  process.exitCode = 1;
}
