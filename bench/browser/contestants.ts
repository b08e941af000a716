// The pages that are compared. Each has only its game, so its first contentful paint is the game's first frame.
import { join } from 'node:path';
import { build } from 'vite';
import type { Page } from 'playwright-core';
import { PLACEHOLDER, SCRIPT, type Site } from '../../test/support/pages.js';
import { installPeer } from '../install-peer.js';

const PEER_STYLE = `<style>
  .game { display: flex; gap: 16px; align-items: start; font: 14px system-ui }
  table { border-collapse: collapse } td { width: 26px; height: 26px; padding: 0; border: 1px solid #eee }
  .piece-i { background: #22b8e0 } .piece-j { background: #4a7bf5 } .piece-l { background: #f78f38 }
  .piece-o { background: #f2c230 } .piece-s { background: #3cc46a } .piece-t { background: #a45ee8 }
  .piece-z { background: #ee505c } .piece-preview { background: #ddd }
</style>`;

const BOX = `<div id="box" style="width: 26px; height: 26px; background: red"></div>
  <script>let keys = 0; onkeydown = (event) => { event.preventDefault(); box.style.translate = (++keys % 10) * 26 + 'px'; };</script>`;

async function peerScript() {
  const { folder, versions } = installPeer();
  const [{ output }] = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: join(folder, 'page.js'), formats: ['es'] },
      rolldownOptions: { output: { minify: true } },
    },
  });
  return { code: output[0].code, name: `react-tetris ${versions['react-tetris']}` };
}

export async function contestants(site: Site) {
  const { code, name } = await peerScript();
  const peerUrl = site.file('/peer.js', code, { 'content-type': 'text/javascript' });
  return {
    ours: {
      name: 'tetris-elements',
      url: site.page(`${PLACEHOLDER}${SCRIPT}<tetris-game></tetris-game>`),
      start: (page: Page) => page.getByRole('button', { name: 'Start', exact: true }).click(),
      isPlaying: () => document.querySelector('tetris-game').phase === 'playing',
    },
    peer: {
      name,
      code,
      url: site.page(`${PEER_STYLE}<script type="module" src="${peerUrl}"></script><div id="root"></div>`),
      start: (page: Page) => page.locator('.game-board').click(),
      isPlaying: () => window.peer.state === 'PLAYING',
    },
    box: {
      name: 'one moving box',
      url: site.page(BOX),
      start: (page: Page) => page.locator('#box').click(),
      isPlaying: () => true,
    },
  };
}
