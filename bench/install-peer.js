import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('peer', import.meta.url));
const manifestIn = (path) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));

function isInstalled([name, version]) {
  const path = join(folder, 'node_modules', name);
  return existsSync(join(path, 'package.json')) && manifestIn(path).version === version;
}

/** Installs react-tetris and React in bench/peer unless they are there. Gives that folder and the versions. */
export function installPeer() {
  const versions = manifestIn(folder).dependencies;
  if (!Object.entries(versions).every(isInstalled)) {
    console.error('Installing the benchmark peer in bench/peer…');
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return { folder, versions };
}
