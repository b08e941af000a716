// npm run bench:loading [-- --beside DIST]: what auto.js costs on a slow network. DIST is the build of 0.1.0.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { listen } from '../scripts/site.js';
import { DIST, launchChromium, layoutShift } from '../test/support/pages.js';
import { median } from './statistics.js';

const { values: flags } = parseArgs({ options: { beside: { type: 'string' } } });

const ROUNDS = 5;
const NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const MOST_AUTO_BYTES = 1500;
const MOST_TIME_RATIO = 0.5;

const AUTO = '<script src="/ours/auto.js"></script>';
const OTHER = '<script type="module" src="/other/tetris.js"></script>';
const TAGS = {
  'a diagram of a stack':
    '<tetris-diagram stack="...ZZ...../XtttZZXXXX/XXtXXXXXXX" caption="A T-spin double"></tetris-diagram>',
  'a diagram of a fumen': '<tetris-diagram fumen="v115@9gF8DeF8DeF8DeF8NeAgH" rows="6"></tetris-diagram>',
  'a puzzle': '<tetris-puzzle fumen="v115@vhFRQJKpBTtBvsBUmBGhB"></tetris-puzzle>',
  'a game': '<tetris-game></tetris-game>',
};

/** `shown` is the time from the start of the navigation to the frame that has a well. */
const STOPWATCH = `window.shown = (async () => {
  const hasWell = (root) => [...root.querySelectorAll('*')].some((one) => one.part.contains('well') || (one.shadowRoot && hasWell(one.shadowRoot)));
  do await new Promise(requestAnimationFrame);
  while (!hasWell(document));
  return performance.now();
})()`;

const folders = { ours: DIST, other: flags.beside && resolve(flags.beside) };
let sizes: number[] = [];
const app = new Hono()
  .get('/', (context) => context.html(context.req.query('html')!))
  .get('/:build/:file', (context) => {
    const { build, file } = context.req.param();
    const body = gzipSync(readFileSync(join(folders[build], 'cdn', file)), { level: 9 });
    sizes.push(body.length);
    return context.body(body, 200, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' });
  });
const [site, browser] = await Promise.all([listen(app), launchChromium()]);

/** One visit with an empty cache. */
async function visit(script: string, tag = '') {
  const html = `<!doctype html><link rel="icon" href="data:,">${script}<h1>A post</h1>${tag}<p>${'More text. '.repeat(200)}</p>`;
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  await page.addInitScript(STOPWATCH);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  sizes = [];
  await page.goto(`${site.origin}/?${new URLSearchParams({ html })}`);
  const ms = tag ? await page.evaluate<number>('shown') : 0;
  // Whatever else it asks for counts too.
  await page.waitForTimeout(2 * NETWORK.latency);
  const shift = await layoutShift(page);
  await page.close();
  return { ms, shift, sizes };
}

function judge(figure: string, isMet: boolean) {
  console.log(`  ${isMet ? 'Met' : 'MISSED'}: ${figure}`);
  if (!isMet) process.exitCode = 1;
}

const bare = await visit(AUTO);
console.log('No tag');
judge(
  `${bare.sizes.length} request, of ${bare.sizes} B`,
  bare.sizes.length === 1 && bare.sizes[0] <= MOST_AUTO_BYTES,
);

for (const [name, tag] of Object.entries(TAGS)) {
  const [ours, others] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await visit(AUTO, tag));
    if (flags.beside) others.push(await visit(OTHER, tag));
  }
  const [ms, otherMs] = [ours, others].map((visits) => median(visits.map(({ ms }) => ms)));
  const [, ...later] = ours[0].sizes;
  const shift = Math.max(...ours.map(({ shift }) => shift));
  const other = flags.beside
    ? `; the other's tetris.js ${Math.round(otherMs)} ms, in ${others[0].sizes.length} requests`
    : '';
  console.log(`${name}: ${Math.round(ms)} ms${other}`);
  judge(
    `requests after auto.js: ${later.length}, of ${later.join(' and ')} B`,
    later.length <= (name === 'a puzzle' ? 2 : 1),
  );
  // A puzzle's attributes do not give its size.
  if (name === 'a puzzle') console.log(`  Layout shift ${shift.toFixed(4)}`);
  else judge(`layout shift ${shift.toFixed(4)}`, shift === 0);
  if (flags.beside && name.includes('diagram'))
    judge(`${(ms / otherMs).toFixed(2)}× the other's time`, ms / otherMs <= MOST_TIME_RATIO);
}
await Promise.all([browser.close(), site.close()]);
