import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../root.js';

function readTally(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return { passed: 0, failed: 1, skipped: 0 };
  }
}

/** Runs Node with what `command` makes of the tally's path. A run that fails counts a failure. */
function run(command) {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-tally-'));
  const file = join(folder, 'tally.json');
  const { args, env } = command(file);
  const options = { cwd: root, stdio: ['ignore', 'inherit', 'inherit'], env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, args, options);
  const tally = readTally(file);
  rmSync(folder, { recursive: true });
  return status === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

export const runInBrowser = (browser, files) =>
  run((tally) => ({
    args: ['node_modules/@web/test-runner/dist/bin.js', '--files', ...files],
    env: { TEST_BROWSER: browser, TEST_TALLY: tally },
  }));

export const runInNode = (files) =>
  run((tally) => ({
    args: [
      ...['--import=tsx', '--test', '--test-concurrency=1'],
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=./scripts/test/node-tally.js', `--test-reporter-destination=${tally}`],
      ...files,
    ],
  }));
