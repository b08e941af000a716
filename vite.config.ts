// One Vite mode for each kind of output. `npm run build` runs them all: see scripts/build.js.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { defaultClientConditions, defineConfig, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import { adaptLibraries } from './scripts/build/adapt-libraries.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';

const MAIN = 'src/index.ts';

/** A moderator only watches replays, whose panels never load these. Each is spelt as it is imported. */
const NOT_FOR_ADMIN = [
  './load-practice.js',
  '../practice/tools.js',
  './challenge.js',
  '../settings-dialog/dialog.js',
  '../../page/lifecycle/self-play.js',
];

const registrations = () =>
  readdirSync('src/elements')
    .map((folder) => `src/elements/${folder}/register.ts`)
    .filter((file) => existsSync(file));

/** A lazy file is named for its module's folder and file. */
function lazyFileName(entry: string, { facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk) {
  // The bundler marks its own modules with a null character.
  const id = (facadeModuleId ?? moduleIds.at(-1) ?? 'shared').replace('\0', '');
  const folder = basename(dirname(id))
    .replace(/^tetris-/, '')
    .replace('languages', 'language');
  const file = basename(id, extname(id));
  return `cdn/${entry}-${file.startsWith(folder) ? file : `${folder}-${file}`}.js`;
}

const forPages = (): UserConfig => ({
  // RxJS resolves to its larger ES5 build unless asked.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  plugins: [minifyLiterals(), adaptLibraries()],
  build: { rolldownOptions: { output: { minify: true, comments: false } } },
});

const withLazyFiles = (entry: string, name: string): UserConfig =>
  mergeConfig(forPages(), {
    build: {
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // The lazy files take what they share from the entry, so a bare tag costs one request.
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: `cdn/${name}.js`,
          chunkFileNames: (chunk: Rolldown.PreRenderedChunk) => lazyFileName(name, chunk),
        },
      },
    },
  });

const modes: Record<string, () => UserConfig> = {
  // A file for each source module, so that a host's bundler takes only what it needs.
  lib: () => ({
    plugins: [minifyLiterals()],
    build: {
      lib: { entry: [MAIN, ...registrations()], formats: ['es'] },
      rolldownOptions: {
        external: /^(lit|@lit\/context|lean-qr|rxjs|tetris-fumen)($|\/)/,
        output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: 'lib/[name].js' },
      },
    },
  }),

  engine: () => ({
    build: { lib: { entry: 'src/engine.ts', formats: ['es'], fileName: 'engine' } },
  }),

  server: () => ({
    ssr: { noExternal: true, external: ['pg', '@redis/client'] },
    build: {
      ssr: true,
      rolldownOptions: {
        input: { server: 'src/server/index.ts', 'tetris-scoreboard': 'src/server/cli.ts' },
        preserveEntrySignatures: 'strict',
        output: { chunkFileNames: 'server/[name].js' },
      },
    },
  }),

  // The server serves this one file, so it has no lazy ones.
  admin: () =>
    mergeConfig(forPages(), {
      resolve: {
        alias: NOT_FOR_ADMIN.map((find) => ({ find, replacement: resolve('src/admin/left-out.ts') })),
      },
      build: {
        lib: { entry: 'src/admin/register.ts', formats: ['es'], fileName: 'server/admin-page' },
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),

  cdn: () => withLazyFiles(MAIN, 'tetris'),

  diagram: () => withLazyFiles('src/diagram.ts', 'diagram'),

  auto: () =>
    mergeConfig(forPages(), {
      build: {
        lib: { entry: 'src/auto.ts', formats: ['iife'], name: 'unused', fileName: () => 'cdn/auto.js' },
      },
    }),

  'cdn-engine': () =>
    mergeConfig(forPages(), {
      build: { lib: { entry: 'src/engine.ts', formats: ['es'], fileName: 'cdn/engine' } },
    }),

  embed: () =>
    mergeConfig(forPages(), {
      build: {
        lib: { entry: 'src/embed.ts', formats: ['es'], fileName: 'cdn/embed' },
        rolldownOptions: {
          external: ['./index.js', './diagram.js'],
          makeAbsoluteExternalsRelative: false,
          output: { paths: { './index.js': './tetris.js' } },
        },
      },
    }),

  iife: () =>
    mergeConfig(forPages(), {
      build: {
        lib: { entry: MAIN, formats: ['iife'], name: 'TetrisElements', fileName: () => 'cdn/tetris.iife.js' },
        rolldownOptions: {
          output: {
            // Strict only inside its own function, since sites join scripts into one file.
            strict: false,
            intro: '"use strict";',
            // A classic script is read in the page's encoding unless it starts with a byte-order mark.
            postBanner: '\uFEFF',
          },
        },
      },
    }),
};

const common: UserConfig = {
  publicDir: false,
  build: {
    target: 'es2022',
    minify: false,
    emptyOutDir: false,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Or a style that nothing uses would be kept.
      treeshake: { manualPureFunctions: ['css'] },
    },
  },
};

export default defineConfig(({ mode }) => {
  const config = modes[mode];
  if (!config) throw new Error(`Use "npm run build", or a --mode of ${Object.keys(modes).join(', ')}.`);
  return mergeConfig(common, config());
});
