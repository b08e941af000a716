// Renders demo/react/ on the server side into demo/react.html, and bundles the script that hydrates it.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { root } from '../root.js';

const folder = join(root, 'demo/react');
const read = (file) => readFileSync(join(folder, file), 'utf8');

/** React is this example's own dependency, as it would be in a user's project. */
function installReact() {
  const isInstalled = ([name, version]) =>
    existsSync(join(folder, 'node_modules', name, 'package.json')) &&
    JSON.parse(read(`node_modules/${name}/package.json`)).version === version;
  if (Object.entries(JSON.parse(read('package.json')).dependencies).every(isInstalled)) return;
  console.error('Installing React in demo/react…');
  execSync('npm ci --prefix . --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
}

/** Both sides take the library from the CDN build, which the page has loaded anyway. */
const bundle = (side) =>
  build({
    root: folder,
    configFile: false,
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'automatic' } },
    build: {
      ssr: side === 'server',
      outDir: 'built',
      emptyOutDir: false,
      rolldownOptions: {
        input: join(folder, `${side}.jsx`),
        external: 'tetris-elements',
        output: {
          entryFileNames: `${side}.js`,
          paths: { 'tetris-elements': '../../../dist/cdn/tetris.js' },
        },
      },
    },
  });

export async function buildReactPage() {
  installReact();
  for (const side of ['server', 'client']) await bundle(side);
  const { render } = await import(pathToFileURL(join(folder, 'built/server.js')).href);
  writeFileSync(join(root, 'demo/react.html'), read('page.html').replace(/\s*<!--app-->\s*/, render));
}
