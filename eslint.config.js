import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirections } from './scripts/import-directions.js';

const IMPURE = 'The same options and inputs must give the same game anywhere.';
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node, Date, Intl, globalThis });

export default defineConfig(
  { ignores: ['**/dist/', 'coverage/', '.scores/', 'site/', 'demo/react/built/', 'test/fixtures/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // Tests and benchmarks hand functions to a page, so one file can hold code for both.
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended'], litA11y.configs.recommended],
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    plugins: { 'import-x': importX, tetris: { rules: { 'import-directions': importDirections } } },
    rules: {
      'tetris/import-directions': 'error',
      // A board opens a replay viewer, which has a board. Only an `import()` may close such a circle.
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
      // Attributes that are generated accessors get their types from an interface of the same name.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['src/engine/**', 'src/replay/**', 'src/bot/**'],
    rules: {
      'no-restricted-globals': ['error', ...hostGlobals.map((name) => ({ name, message: IMPURE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: IMPURE }],
    },
  },
  {
    files: ['test/**'],
    // Chai's assertions can be properties, as in `expect(x).to.exist`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
