// An ESLint rule: what each folder of src/ may import, by `import`, `export … from` or `import()`.
import { dirname, join, relative } from 'node:path';
import { root } from './root.js';

/**
 * `only` lists all that a folder may import besides itself, `types` what it may take types from,
 * and `never` what it may not import. Each is a package's name, or a path in src/.
 */
const DIRECTIONS = {
  engine: { only: [] },
  bot: { only: ['src/engine'] },
  scores: { only: ['src/engine', 'rxjs'] },
  game: { only: ['src/engine', 'src/scores', 'rxjs'], types: ['src/i18n'] },
  input: { never: ['src/elements', 'src/features', 'lit', '@lit'] },
  server: {
    only: [
      ...['src/engine', 'src/scores/entry.js', 'src/scores/category.js', 'src/scores/ranking.js'],
      ...['node', 'hono', '@hono', 'pg', 'write-file-atomic'],
    ],
  },
};

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');
const isIn = (target, places) =>
  places.some((place) => `${target.replace(':', '/')}/`.startsWith(`${place}/`));

function isAllowed(folder, target, typesOnly) {
  const { only, types = [], never = [] } = DIRECTIONS[folder] ?? {};
  if (isIn(target, [`src/${folder}`]) || (typesOnly && isIn(target, types))) return true;
  return only ? isIn(target, only) : !isIn(target, [...never, 'src/server', 'node']);
}

export const importDirections = {
  meta: { type: 'problem', messages: { against: 'src/{{folder}} may not import {{target}}.' } },
  create(context) {
    const folder = fromRoot(context.filename).split('/')[1];
    function check({ type, source, importKind, exportKind }) {
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      if (!specifier) return;
      const target = specifier.startsWith('.')
        ? fromRoot(join(dirname(context.filename), specifier))
        : specifier;
      const typesOnly = (importKind ?? exportKind) === 'type' || type === 'TSImportType';
      if (isAllowed(folder, target, typesOnly)) return;
      context.report({ node: source, messageId: 'against', data: { folder, target } });
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
};
