import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { freePort } from './scripts/free-port.js';
import { browserTally } from './scripts/test/browser-tally.js';
import { isQuick, runsInNode, testFiles } from './scripts/test/files.js';
import { launchers } from './test/support/browsers/index.js';

const { TEST_BROWSER = 'chromium', TEST_TALLY } = process.env;

// The runner itself adds the plugins behind sendKeys, sendMouse, setViewport and emulateMedia.
export default {
  files: testFiles().filter((file) => !runsInNode(file) && isQuick(file)),
  hostname: '127.0.0.1',
  port: await freePort(),
  nodeResolve: { exportConditions: ['es2015'] },
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  mimeTypes: { 'test/fixtures/**/*.json': 'js' },
  browsers: [launchers[TEST_BROWSER]()],
  // Only the page in front gets keys and animation frames.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000, forbidOnly: Boolean(process.env.CI) } },
  reporters: [defaultReporter(), ...(TEST_TALLY ? [browserTally(TEST_TALLY)] : [])],
};
