// npm test, npm run test:full [-- FILE_OR_FOLDER… --browser NAME --no-build --skip-quick]
import { relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, installMissingPackages } from './dependencies.js';
import { chromium, firefox, locateOrInstall, webkitDriver, xvfb } from './programs.js';
import { root } from './root.js';
import { isQuick, runsInNode, testFiles } from './test/files.js';
import { runInBrowser, runInNode } from './test/runners.js';

const BROWSERS = { chromium: [chromium], firefox: [firefox], webkit: [webkitDriver, xvfb] };

function chosenFiles(paths, full) {
  const all = testFiles();
  if (paths.length === 0) return all.filter((file) => full || isQuick(file));
  return paths.flatMap((typed) => {
    const path = relative(root, resolve(process.env.INIT_CWD ?? '.', typed)).replaceAll('\\', '/');
    const found = all.filter(
      (file) => file === path || (file.startsWith(`${path}/`) && (full || isQuick(file))),
    );
    if (found.length === 0) throw new Error(`There is no test at ${typed}.`);
    return found;
  });
}

/** The runs to make, each with the programs that it needs. */
function plan({ full, browser: named, 'skip-quick': skipQuick }, paths) {
  const files = chosenFiles(paths, full);
  const notRunYet = (file) => !(skipQuick && isQuick(file));

  const runs = (named ?? (full ? Object.keys(BROWSERS) : ['chromium'])).map((name) => {
    if (!Object.hasOwn(BROWSERS, name)) {
      throw new Error(`There is no browser "${name}". Choose from ${Object.keys(BROWSERS).join(', ')}.`);
    }
    const own = files.filter((file) => !runsInNode(file) && (name !== 'chromium' || notRunYet(file)));
    return { name, files: own, programs: BROWSERS[name], start: () => runInBrowser(name, own) };
  });
  if (!named) {
    const own = files.filter((file) => runsInNode(file) && notRunYet(file));
    runs.push({
      name: 'node',
      files: own,
      programs: [chromium],
      start: (printAfter) => runInNode(own, printAfter),
    });
  }
  return runs.filter((run) => run.files.length > 0);
}

function prepare() {
  const flag = { type: 'boolean' };
  const { values, positionals } = parseArgs({
    options: {
      full: flag,
      'no-build': flag,
      'skip-quick': flag,
      browser: { type: 'string', multiple: true },
    },
    allowPositionals: true,
  });
  const runs = plan(values, positionals);
  if (runs.length === 0) throw new Error('These options leave no test to run.');
  installMissingPackages();
  for (const program of new Set(runs.flatMap((run) => run.programs))) locateOrInstall(program);
  if (!values['no-build']) build();
  return runs;
}

let runs;
try {
  runs = prepare();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const finish = async ({ name, start }, printAfter) => ({ name, ...(await start(printAfter)) });
const results = [];
if (runs.length === 2 && runs[1].name === 'node') {
  // One browser and the Node tests each spend most of their time waiting, so they run side by side.
  const inBrowser = finish(runs[0]);
  results.push(...(await Promise.all([inBrowser, finish(runs[1], inBrowser)])));
} else {
  for (const run of runs) results.push(await finish(run));
}
const total = (outcome) => results.reduce((sum, result) => sum + result[outcome], 0);

console.log();
for (const { name, passed, failed, skipped } of results) {
  console.log(`${name.padEnd(9)} passed ${passed}, failed ${failed}, skipped ${skipped}`);
}
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 || total('passed') === 0 ? 1 : 0;
