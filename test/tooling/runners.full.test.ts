import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { root } from '../../scripts/root.js';

const node = (args, variables = {}) =>
  spawnSync(process.execPath, args, {
    cwd: root,
    encoding: 'utf8',
    env: { ...process.env, NODE_TEST_CONTEXT: undefined, ...variables },
  });

/** In another process, so that the samples' failures stay out of this run's log. */
function tallyOf(call) {
  const script = `import('./scripts/test/runners.js').then(async (r) => console.log('\\n' + JSON.stringify(await r.${call})))`;
  return JSON.parse(node(['-e', script]).stdout.trim().split('\n').at(-1));
}
const samples = (name) =>
  JSON.stringify([name, 'unloadable'].map((file) => `test/tooling/samples/${file}.ts`));

describe('the test command', () => {
  it('counts a failed test and an unloadable file in a browser', () => {
    assert.deepEqual(tallyOf(`runInBrowser('chromium', ${samples('browser')})`), {
      passed: 1,
      failed: 2,
      skipped: 1,
    });
  });

  it('counts a failed test and an unloadable file in Node', () => {
    assert.deepEqual(tallyOf(`runInNode(${samples('node')})`), { passed: 1, failed: 2, skipped: 1 });
  });

  it('fails when the browser does not start', () => {
    const { status, stdout } = node(['scripts/test.js', '--no-build', 'test/support'], {
      CHROME_PATH: process.execPath,
      INIT_CWD: root,
    });
    assert.equal(status, 1);
    assert.match(stdout, /\n0 passed, [1-9]\d* failed\n$/);
  });

  it(
    'says in one line what to install when there is no browser and no apt-get',
    { skip: process.platform !== 'linux' },
    () => {
      const { status, stderr } = node(['scripts/test.js'], { PATH: '', CHROME_PATH: '' });
      assert.equal(status, 1);
      assert.equal(stderr, 'Install Chrome or Chromium, or set CHROME_PATH to its executable.\n');
    },
  );
});
