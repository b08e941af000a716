// gzip only sees the last 32 kB, so the file is about 500 B smaller when modules of a kind stand together.
import { resolve } from 'node:path';

const PANELS = ['board', 'clock', 'controls', 'messages', 'preview', 'scoreboard', 'stats', 'game'];
const SHEETS = [
  ...['theme', 'box', 'button'].map((name) => `src/elements/shared/${name}-styles.ts`),
  'src/well/tiles.ts',
  'src/well/styles.ts',
  'src/elements/tetris-board/cards/styles.ts',
  ...PANELS.map((name) => `src/elements/tetris-${name}/styles.ts`),
];
/** Each brings what it imports, so the layers follow from the bottom up. */
const LAYERS = [
  'src/replay/run-inputs.ts',
  'src/i18n/english.ts',
  'src/game/game-service.ts',
  'src/elements/shared/panel.ts',
];

/** Makes the entry import first these modules, which it needs anyway. Only their order changes. */
export function groupModules(entry) {
  const paths = (files) => files.map((file) => resolve(file));
  const modules = [...paths(SHEETS), 'rxjs', ...paths(LAYERS)];
  const imports = modules.map((module) => `import ${JSON.stringify(module)};`).join('');
  return {
    name: 'group-modules',
    transform: {
      filter: { id: resolve(entry) },
      // On the first line, which keeps the lines of a source map.
      handler: (code) => ({ code: imports + code, map: null }),
    },
  };
}
