import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../root.js';

function readTally(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return { passed: 0, failed: 1, skipped: 0 };
  }
}

/** Runs Node with what `command` makes of the tally's path. A run that fails counts a failure. */
async function run(command, printAfter) {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-tally-'));
  const file = join(folder, 'tally.json');
  const { args, env } = command(file);
  const stdio = ['ignore', printAfter ? 'pipe' : 'inherit', 'inherit'];
  const child = spawn(process.execPath, args, { cwd: root, stdio, env: { ...process.env, ...env } });
  const [[status], output] = await Promise.all([
    once(child, 'close'),
    printAfter && text(child.stdout),
    printAfter,
  ]);
  if (output) process.stdout.write(output);
  const tally = readTally(file);
  rmSync(folder, { recursive: true });
  return status === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

export const runInBrowser = (browser, files) =>
  run((tally) => ({
    args: ['node_modules/@web/test-runner/dist/bin.js', '--files', ...files],
    env: { TEST_BROWSER: browser, TEST_TALLY: tally },
  }));

/** With `printAfter`, a promise, the output is held until that has resolved. */
export const runInNode = (files, printAfter) =>
  run(
    (tally) => ({
      args: [
        ...['--import=tsx', '--test', '--test-concurrency=1'],
        ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
        ...['--test-reporter=./scripts/test/node-tally.js', `--test-reporter-destination=${tally}`],
        ...files,
      ],
    }),
    printAfter,
  );
