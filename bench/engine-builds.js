import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { installPeer } from './install-peer.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Fresh production builds of the engine, the peer's reducer, and the bot that records the replays. */
export async function loadBuilds() {
  const { folder, versions } = installPeer();
  const outDir = mkdtempSync(join(tmpdir(), 'tetris-bench-'));
  const load = (file) => import(pathToFileURL(join(outDir, file)).href);
  const bundle = async (entry, name) => {
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir,
        emptyOutDir: false,
        target: 'es2022',
        minify: false,
        lib: { entry, formats: ['es'], fileName: () => `${name}.mjs` },
      },
    });
    return load(`${name}.mjs`);
  };
  try {
    return {
      engine: await bundle('src/engine.ts', 'engine'),
      bot: await bundle('bench/engine-recording.js', 'bot'),
      peer: await bundle(join(folder, 'node_modules/react-tetris/lib/models/Game.js'), 'peer'),
      peerName: `react-tetris ${versions['react-tetris']}`,
    };
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
