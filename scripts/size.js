// npm run size: reports the gzipped size of each script in dist/cdn.
// npm run size -- --modules [iife | diagram]: what each source module adds to the script.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSize, printModuleSizes } from './build/module-sizes.js';
import { root } from './root.js';

/** About 1.5 times the usual size. An alarm is for accidents, such as a library bundled by mistake. */
const ALARMS = { 'tetris.js': 120_000, 'diagram.js': 45_000, 'auto.js': 2000 };

const { values, positionals } = parseArgs({
  options: { modules: { type: 'boolean' }, dist: { type: 'string', default: join(root, 'dist') } },
  allowPositionals: true,
});
const folder = join(values.dist, 'cdn');

const bytes = (count) => `${count.toLocaleString('en')} B`;

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function report(file) {
  const size = gzipSize(readFileSync(join(folder, file), 'utf8'));
  console.log(`${bytes(size).padStart(10)}  ${file}`);
  if (size > ALARMS[file])
    fail(`${file} is over ${bytes(ALARMS[file])}. See why with "npm run size -- --modules".`);
}

if (values.modules) {
  process.chdir(root);
  await printModuleSizes(positionals[0] ?? 'cdn');
} else if (Object.keys(ALARMS).every((file) => existsSync(join(folder, file)))) {
  for (const file of readdirSync(folder)) if (file.endsWith('.js')) report(file);
} else {
  fail('There is nothing to measure: run "npm run build" first.');
}
