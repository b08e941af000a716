// An ESLint rule: what each folder of src/ may import, by `import`, `export … from` or `import()`.
import { dirname, join, relative } from 'node:path';
import { root } from './root.js';

/** The folders of src/. Each may import only from those before it. */
const LAYERS =
  'platform i18n engine replay bot scores rooms settings input position well game page elements embed admin'.split(
    ' ',
  );
const before = (folder) => LAYERS.slice(0, LAYERS.indexOf(folder)).map((name) => `src/${name}`);

const PACKAGES = {
  platform: ['rxjs'],
  i18n: ['rxjs'],
  scores: ['rxjs'],
  input: ['rxjs'],
  position: ['tetris-fumen'],
  well: ['lit'],
  game: ['rxjs'],
  page: ['rxjs', '@lit/context'],
  elements: ['rxjs', 'lit', '@lit/context', 'lean-qr'],
  admin: ['rxjs', 'lit'],
};

/** The folders that run on a server too, and so have less than their place would allow. */
const NARROWER = {
  engine: [],
  replay: ['src/engine'],
  bot: ['src/engine'],
  scores: ['src/platform', 'src/engine', 'src/replay'],
  rooms: ['src/engine', 'src/replay', 'src/scores/model'],
  server: [
    ...['src/engine', 'src/replay', 'src/scores/model', 'src/rooms'],
    ...['node', 'hono', '@hono', 'pg', 'ws', '@redis/client', 'write-file-atomic', 'ipaddr.js', 'obscenity'],
  ],
};

/** All that a folder may import besides itself: paths in src/, and packages. */
function allowedIn(folder) {
  // The entry files sit in src/ itself. The admin page is no part of the library.
  if (folder.endsWith('.ts')) return [...before('admin'), 'src/index.js', 'src/diagram.js'];
  if (folder !== 'server' && !LAYERS.includes(folder)) return [];
  return [...(NARROWER[folder] ?? before(folder)), ...(PACKAGES[folder] ?? [])];
}

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');
const isIn = (target, places) =>
  places.some((place) => `${target.replace(':', '/')}/`.startsWith(`${place}/`));

export const importDirections = {
  meta: { type: 'problem', messages: { against: 'src/{{folder}} may not import {{target}}.' } },
  create(context) {
    const folder = fromRoot(context.filename).split('/')[1];
    function check({ source }) {
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      if (!specifier) return;
      const target = specifier.startsWith('.')
        ? fromRoot(join(dirname(context.filename), specifier))
        : specifier;
      if (isIn(target, [`src/${folder}`, ...allowedIn(folder)])) return;
      context.report({ node: source, messageId: 'against', data: { folder, target } });
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
};
