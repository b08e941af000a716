import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { root } from '../../scripts/root.js';
import { pack, run } from './consumer.js';

const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
const elements = manifest.modules.flatMap(({ path, declarations }) =>
  declarations.map((element) => ({ ...element, path })),
);

/** In a new Node without a TypeScript loader, so that no entry leans on another. */
const exportsOf = (specifier) =>
  run(`node -e "import('${specifier}').then((module) => console.log(Object.keys(module).join()))"`, root)
    .trim()
    .split(',');

describe('imported in Node', () => {
  it('the main entry gives the classes, the service, the controller and the stores’ functions, and no more', () => {
    const others = [
      'GameController',
      'GameService',
      'createHttpStore',
      'gameContext',
      'registerStorage',
      'watchGame',
    ];
    assert.deepEqual(exportsOf('tetris-elements'), [...elements.map(({ name }) => name), ...others].sort());
  });

  it('the CDN module gives the same names, and the classic script none', () => {
    assert.deepEqual(exportsOf('tetris-elements/dist/cdn/tetris.js'), exportsOf('tetris-elements'));
    assert.deepEqual(exportsOf('tetris-elements/dist/cdn/tetris.iife.js'), ['']);
  });

  it('the CDN’s diagram and engine give their own names', () => {
    assert.deepEqual(exportsOf('tetris-elements/dist/cdn/diagram.js'), ['TetrisDiagram']);
    assert.deepEqual(exportsOf('tetris-elements/dist/cdn/engine.js'), exportsOf('tetris-elements/engine'));
  });

  for (const { tagName, name, path } of elements) {
    it(`elements/${tagName} gives ${name}, from the file that the manifest names`, () => {
      assert.deepEqual(exportsOf(`tetris-elements/elements/${tagName}`), [name]);
      assert.deepEqual(exportsOf(`./${path}`), [name]);
    });
  }

  it('the engine and the server give their documented names and no more', () => {
    assert.equal(
      exportsOf('tetris-elements/engine').join(' '),
      'ReplayError Tetromino addGarbage advance createGame ghost nextDeadline playReplay step toGrid',
    );
    assert.deepEqual(exportsOf('tetris-elements/server'), ['createScoreboard']);
  });

  it('the framework entries, which hold only types, do nothing', () => {
    for (const name of ['react', 'vue']) assert.deepEqual(exportsOf(`tetris-elements/${name}`), ['']);
  });
});

it('the modules for bundlers import the dependencies, and hold no copy of one', () => {
  const files = readdirSync(join(root, 'dist/lib'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.filter((file) => /node_modules.*\.js$/.test(file)),
    [],
  );
});

it('the manifest lists every element’s folder', () => {
  const folders = readdirSync(join(root, 'src/elements')).filter((folder) => folder.startsWith('tetris-'));
  assert.deepEqual(elements.map(({ tagName }) => tagName).sort(), folders.sort());
});

it('the manifest lists the attributes that each element observes, and only members that it has', async () => {
  const classes = await import('tetris-elements');
  for (const { name, attributes, members } of elements) {
    const { observedAttributes, prototype } = classes[name];
    const observed = observedAttributes.filter((attribute) => attribute !== 'id');
    assert.deepEqual(attributes.map(({ name }) => name).sort(), observed.sort(), name);
    assert.deepEqual(
      members.filter((member) => !(member.name in prototype)),
      [],
      name,
    );
  }
});

it('publint finds no error or warning in the tarball', async () => {
  const tarball = new Uint8Array(readFileSync(pack())).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});
