// Projects outside the checkout that install the package as its users do.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/root.js';
import { temporaryFolder } from '../support/scoreboard.js';

// An outer `npm run` would otherwise point the inner npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|npm_package_|NODE_TEST_|GIT_(DIR|INDEX|WORK))/.test(name),
  ),
);

/** Runs a shell command that must succeed, and returns what it printed. */
export function run(command: string, cwd: string, variables = {}) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env: { ...env, ...variables },
    shell: true,
    encoding: 'utf8',
  });
  assert.equal(status, 0, `${command}\n${stdout}\n${stderr}`.replace(/(.{500}).+/g, '$1…'));
  return stdout;
}

/** Packs the present build, and returns the tarball's path. */
export function pack() {
  const folder = temporaryFolder();
  const name = run(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, root);
  return join(folder, name.trim());
}

/** A repository of the working tree's sources, with nothing built or installed. Returns its URL. */
export function gitUrl() {
  const folder = temporaryFolder();
  const files = run('git ls-files -z --cached --others --exclude-standard', root).split('\0');
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  run('git init -q && git add -A', folder);
  run(
    'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm Test',
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

/** Copies one of apps/, installs the package into it from `source`, and returns its folder. */
export function installApp(name: string, source: string) {
  const folder = temporaryFolder();
  cpSync(join(root, 'test/package/apps', name), folder, { recursive: true });
  run(`npm install --include=dev --prefer-offline --no-audit --no-fund "${source}"`, folder);
  return folder;
}
