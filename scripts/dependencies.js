// Lets `npm start` and `npm test` work in a fresh clone. Imports no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isInstalled(name, lock) {
  const folder = `node_modules/${name}`;
  if (!existsSync(join(root, folder, 'package.json'))) return false;
  return readJson(folder, 'package.json').version === lock.packages[folder]?.version;
}

/** Exits with the command's status if it fails; the command has said why. */
function runOrExit(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

export function installMissingPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const lock = readJson('package-lock.json');
  if (Object.keys({ ...dependencies, ...devDependencies }).every((name) => isInstalled(name, lock))) return;
  console.error('Installing packages…');
  // A shell, because npm is a .cmd file on Windows.
  runOrExit('npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund', [], { shell: true });
}

export function build(...targets) {
  runOrExit(process.execPath, ['scripts/build.js', ...targets]);
}
