import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { INTERNAL_NAMES } from '../../scripts/build/internal-names.js';
import { shortenNames } from '../../scripts/build/shorten-names.js';
import { root } from '../../scripts/root.js';

const shorten = (...codes) =>
  shortenNames(codes.map((code) => ({ fileName: 'a.js', exports: [], code }))).map(({ code }) => code);

it('shortens a listed property alike in every file, and nothing else', () => {
  const [made, read] = shorten(
    '((wantsFocus) => ({ wantsFocus, score: 2 }))(1)',
    '({ wantsFocus, score }) => [wantsFocus, score]',
  );
  assert.doesNotMatch(JSON.stringify(eval(made)), /wantsFocus/);
  assert.deepEqual(eval(read)(eval(made)), [1, 2]);
});

it('refuses a listed name that is used as text', () => {
  assert.throws(() => shorten('view["wantsFocus"]'), /wantsFocus/);
});

it('lists no name that is public or stored', () => {
  const files = [
    'custom-elements.json',
    'test/fixtures/released/names-0.1.0.json',
    'src/page/shared-page.ts',
  ];
  const docs = ['api', 'engine', 'protocol', 'service', 'storage'].map((page) => `docs/${page}.md`);
  const text = [...files, ...docs].map((file) => readFileSync(join(root, file), 'utf8')).join();
  const isNamed = (name) =>
    new RegExp(`[\`".]${name.replace('$', '\\$')}[\`"(]|readonly ${name}\\b|[{,] ${name}(,.*)? }\``).test(
      text,
    );
  assert.ok(isNamed('tetrises'));
  assert.deepEqual(INTERNAL_NAMES.filter(isNamed), []);
});
