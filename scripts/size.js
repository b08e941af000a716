// npm run size: holds dist/cdn to its budget.
// npm run size -- --modules [iife | diagram]: what each source module adds to the script.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSize, printModuleSizes } from './build/module-sizes.js';
import { root } from './root.js';

/** For all that a bare tag loads. The target is the size of the lightest embeddable peer. */
const LIMITS = {
  'tetris.js': { budget: 56_000, target: 48_000 },
  'diagram.js': { budget: 16_000 },
};

const { values, positionals } = parseArgs({
  options: { modules: { type: 'boolean' }, dist: { type: 'string', default: join(root, 'dist') } },
  allowPositionals: true,
});
const read = (file) => readFileSync(join(values.dist, 'cdn', file), 'utf8');

const bytes = (count) => `${count.toLocaleString('en')} B`;

/** A diagram draws nothing until the lazy file of its figure has come, so that counts too. */
function loadedWith(file) {
  if (file !== 'diagram.js') return [file];
  const [, build] = /tetris-elements\.build\.(\w+)/.exec(read(file));
  return [file, `diagram-diagram-figure.${build}.js`];
}

function checkBudget(file, limits) {
  if (!existsSync(join(values.dist, 'cdn', file))) {
    console.error(`${file} is missing: run "npm run build" first.`);
    process.exitCode = 1;
    return;
  }
  const files = loadedWith(file);
  const size = files.reduce((sum, each) => sum + gzipSize(read(each)), 0);
  const against = ([name, limit]) =>
    `${bytes(Math.abs(limit - size))} ${size > limit ? 'OVER' : 'under'} its ${name} of ${bytes(limit)}`;
  console.log(
    `${files.join(' + ')}: ${bytes(size)} gzipped\n  ${Object.entries(limits).map(against).join(', ')}`,
  );
  if (size > limits.budget) process.exitCode = 1;
}

function checkBudgets() {
  for (const [file, limits] of Object.entries(LIMITS)) checkBudget(file, limits);
  const others = readdirSync(join(values.dist, 'cdn')).filter(
    (file) => file.endsWith('.js') && !(file in LIMITS),
  );
  for (const file of others) console.log(`${file}: ${bytes(gzipSize(read(file)))}`);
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
