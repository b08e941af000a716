// gzip only sees the last 32 kB, so style sheets that stand together come out about 400 B smaller than spread ones.
import { resolve } from 'node:path';

const PANELS = ['board', 'clock', 'controls', 'messages', 'preview', 'scoreboard', 'stats', 'game'];
const SHEETS = [
  'src/elements/shared/theme-styles.ts',
  'src/well/tiles.ts',
  'src/well/styles.ts',
  'src/elements/tetris-board/cards/styles.ts',
  ...PANELS.map((name) => `src/elements/tetris-${name}/styles.ts`),
];

/** Makes the entry import first the sheets that it needs anyway. Only the order of the modules changes. */
export function groupStyles(entry) {
  const imports = SHEETS.map((file) => `import ${JSON.stringify(resolve(file))};`).join('');
  return {
    name: 'group-styles',
    transform: {
      filter: { id: resolve(entry) },
      // On the first line, which keeps the lines of a source map.
      handler: (code) => ({ code: imports + code, map: null }),
    },
  };
}
