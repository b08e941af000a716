// npm run bench: the built widget beside react-tetris, in one Chromium, in interleaved rounds.
// `--rounds N` shortens it, and `--only NAME` takes one of requests, first-frame, versus, effects, pictures and rival.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium, locateOrInstall } from '../scripts/programs.js';
import { createScoreboard } from '../src/server/index.js';
import {
  launchChromium,
  layoutShift,
  openPage,
  PLACEHOLDER,
  SCRIPT,
  startSite,
} from '../test/support/pages.js';
import { temporaryFolder } from '../test/support/scoreboard.js';
import { contestants } from './browser/contestants.js';
import { costOfAdding } from './browser/crowd.js';
import { effectsPage, effectsRatio } from './browser/effects.js';
import { HEAP_SEED, heapGrowth } from './browser/heap.js';
import { cpuPerSecond, firstFrameMs, keyLatencies, play } from './browser/measures.js';
import { picturesRatio } from './browser/pictures.js';
import { trafficOfOneGame } from './browser/requests.js';
import { rivalRatio, sprintLink } from './browser/rival.js';
import { regularsStorage } from './browser/stored.js';
import { playersLatencies, versusPages } from './browser/versus.js';
import { median, quantile } from './statistics.js';

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '7' }, only: { type: 'string' } },
});
const ROUNDS = Number(flags.rounds);
const LOADS_A_ROUND = 3;
const IDLE_MS = 5000;

locateOrInstall(chromium);
const site = await startSite();
const browser = await launchChromium();

const storageState = { cookies: [], origins: [{ origin: site.origin, localStorage: regularsStorage() }] };

async function onPage(url, measure, options = undefined) {
  const { page, context, problems } = await openPage(browser, url, options);
  const result = await measure(page);
  await context.close();
  if (problems.length) throw new Error(problems.join('\n'));
  return result;
}

const playing = (contestant, measure) =>
  onPage(contestant.url, async (page) => {
    await contestant.start(page);
    await sleep(500);
    const result = await measure(page);
    if (!(await page.evaluate(contestant.isPlaying))) throw new Error(`${contestant.name} stopped playing.`);
    return result;
  });

async function regularsFirstFrameMs(page) {
  const ms = await firstFrameMs(page);
  await page.getByRole('button', { name: 'Continue' }).first().waitFor();
  return ms;
}

async function idleCpu(page) {
  await sleep(2000);
  return cpuPerSecond(page, () => sleep(IDLE_MS));
}

function report(line, met) {
  console.log(met ? line : `${line}  MISSED`);
  if (!met) process.exitCode = 1;
}

async function compareWithMatch() {
  const pages = Object.entries(versusPages(site));
  const latencies = { solo: [], match: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const [kind, url] of round % 2 ? pages.toReversed() : pages)
      latencies[kind].push(...(await onPage(url, playersLatencies)));
  const [solo, match] = [quantile(latencies.solo, 0.95), quantile(latencies.match, 0.95)];
  report(
    `Keydown to changed DOM against the bot's level 5, 95th percentile: ${match.toFixed(1)} ms, alone ${solo.toFixed(1)} ms: ${(match / solo).toFixed(2)}× (target 2×)`,
    match <= 2 * solo,
  );
}

async function compareWithoutEffects() {
  const url = effectsPage(site);
  for (const withSound of [true, false]) {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++)
      ratios.push(await onPage(url, (one) => onPage(url, (other) => effectsRatio(one, other, withSound))));
    const rounds = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
    report(
      `CPU with the effects${withSound ? ' and their sounds' : ''} against without: ${median(ratios).toFixed(2)}× (target 1.15×; rounds ${rounds})`,
      median(ratios) <= 1.15,
    );
  }
}

async function compareWithoutPictures() {
  const url = effectsPage(site);
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++)
    ratios.push(await onPage(url, (one) => onPage(url, (other) => picturesRatio(site, one, other))));
  const rounds = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
  report(
    `CPU with pictures against without: ${median(ratios).toFixed(2)}× (target 1.15×; rounds ${rounds})`,
    median(ratios) <= 1.15,
  );
}

async function compareWithoutRival() {
  const url = effectsPage(site);
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++)
    ratios.push(await onPage(url, (one) => onPage(url, (other) => rivalRatio(one, other))));
  const rounds = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
  report(
    `CPU beside a rival against a solo game: ${median(ratios).toFixed(2)}× (target 1.8×; rounds ${rounds})`,
    median(ratios) <= 1.8,
  );
  const { length, inputs } = await sprintLink();
  report(
    `The link of a 40-line sprint of ${inputs} inputs: ${length} characters (target 2,000)`,
    length < 2000,
  );
}

async function countRequests() {
  const server = await createScoreboard({ data: temporaryFolder(), log() {} });
  const storage = site.route('/scores', (request) => server.fetch(request));
  const url = site.page(`${SCRIPT}<tetris-game storage="${storage}" player="Ada"></tetris-game>`);
  const phone = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };
  for (const [device, options] of Object.entries({ desktop: {}, phone })) {
    const context = await browser.newContext(options);
    const { scripts, lists } = await trafficOfOneGame(await context.newPage(), url, options === phone);
    await context.close();
    const bytes = scripts.reduce((sum, size) => sum + size);
    report(
      `Script files for one game on a ${device}: ${scripts.length}, ${bytes} B gzipped (target 1)`,
      scripts.length === 1,
    );
    report(`List requests caused by that game: ${lists} (target 2)`, lists <= 2);
  }
  await server.close();
}

async function compareFirstFrames() {
  const loads = [
    () => onPage(peer.url, firstFrameMs),
    () => onPage(ours.url, firstFrameMs),
    () => onPage(ours.url, regularsFirstFrameMs, { storageState }),
  ];
  const times = loads.map(() => []);
  for (let round = 0; round < ROUNDS * LOADS_A_ROUND; round++)
    for (const [index, load] of loads.entries()) times[index].push(await load());
  const [their, fresh, regulars] = times.map(median);
  for (const [title, our] of [
    ['Script arrival to first frame', fresh],
    ['The same, with 500 kB of scores and a saved game', regulars],
  ]) {
    report(
      `${title}: ${our.toFixed(1)} ms, peer ${their.toFixed(1)} ms: ${(our / their).toFixed(2)}× (target 2×)`,
      our <= 2 * their,
    );
  }
}

const { ours, peer, box } = await contestants(site);

if (flags.only) {
  const measures = {
    requests: countRequests,
    'first-frame': compareFirstFrames,
    versus: compareWithMatch,
    effects: compareWithoutEffects,
    pictures: compareWithoutPictures,
    rival: compareWithoutRival,
  };
  const measure = measures[flags.only];
  if (!measure)
    throw new Error(`There is no measure "${flags.only}". Choose from ${Object.keys(measures).join(', ')}.`);
  await measure();
  await Promise.all([browser.close(), site.close()]);
  process.exit();
}

const results = new Map([ours, peer, box].map((one) => [one, { cpu: [], latency: [] }]));
for (let round = 0; round < ROUNDS; round++) {
  for (const one of round % 2 ? [box, peer, ours] : [ours, peer, box]) {
    const { cpu, latency } = results.get(one);
    cpu.push(await playing(one, (page) => cpuPerSecond(page, () => play(page))));
    if (one === box) continue;
    latency.push(...(await playing(one, keyLatencies)));
  }
}

const [we, they] = [results.get(ours), results.get(peer)];
const ratioTo = ({ cpu }) => median(cpu.map((ms, round) => ms / they.cpu[round]));
function compare(title, pick) {
  const [our, their] = [pick(we), pick(they)];
  report(`${title}: ${our.toFixed(1)} ms, peer ${their.toFixed(1)} ms`, our <= their);
}

console.log(
  `Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}; ${ROUNDS} rounds`,
);
console.log(`The peer is ${peer.name}: ${gzipSync(peer.code, { level: 9 }).length} B gzipped, with React\n`);
report(
  `CPU at ten keys a second: ${median(we.cpu).toFixed(1)} ms/s, peer ${median(they.cpu).toFixed(1)} ms/s: ` +
    `${ratioTo(we).toFixed(2)}× (target 0.85×; ${box.name} ${ratioTo(results.get(box)).toFixed(2)}×)`,
  ratioTo(we) <= 0.85,
);
compare('Keydown to changed DOM, median', ({ latency }) => median(latency));
compare('Keydown to changed DOM, 95th percentile', ({ latency }) => quantile(latency, 0.95));
await compareWithMatch();
await compareWithoutEffects();
await compareWithoutPictures();
await compareWithoutRival();
await compareFirstFrames();
await countRequests();

for (const markup of ['<tetris-game></tetris-game>', '<tetris-stats for="first"></tetris-stats>']) {
  const beside = (games) => {
    const crowd = '<tetris-game id="first"></tetris-game>' + '<tetris-game></tetris-game>'.repeat(games - 1);
    return onPage(site.page(`${SCRIPT}<main style="height: 640px"></main>${crowd}`), (page) =>
      costOfAdding(page, markup),
    );
  };
  const [few, many] = [await beside(1), await beside(300)];
  report(
    `Adding ${markup.match(/[\w-]+/)} beside 300 games: ${many.toFixed(1)} ms, beside one ${few.toFixed(1)} ms: ${(many / few).toFixed(1)}× (target 3×)`,
    many <= 3 * few,
  );
}

const lateScript = `<script>setTimeout(() => import('/dist/cdn/tetris.js'), 300)</script>`;
const shifted = await onPage(
  site.page(`${PLACEHOLDER}<p>Above</p><tetris-game></tetris-game><p>Below</p>${lateScript}`),
  async (page) => {
    await page.getByRole('application').waitFor();
    await sleep(500);
    return layoutShift(page);
  },
);
report(`Layout shift with the placeholder: ${shifted}`, shifted === 0);

const empty = await onPage(site.page(''), idleCpu);
const menu = await onPage(ours.url, idleCpu);
const ten = await onPage(site.page(SCRIPT + '<tetris-game></tetris-game>'.repeat(10)), idleCpu);
report(`CPU in the menu: ${menu.toFixed(2)} ms/s (an empty page ${empty.toFixed(2)})`, menu <= 1);
report(`CPU of ten idle games: ${ten.toFixed(2)} ms/s`, ten <= 1);
for (const rules of ['arcade', 'modern']) {
  const paused = await onPage(
    site.page(`${SCRIPT}<tetris-game rules="${rules}"></tetris-game>`),
    async (page) => {
      await ours.start(page);
      await page.keyboard.press('KeyP');
      return idleCpu(page);
    },
  );
  console.log(`CPU in a pause under ${rules}: ${paused.toFixed(2)} ms/s`);
}

const ownClock = '<script>window.clockMs = 0; performance.now = () => clockMs;</script>';
const grown = await onPage(
  site.page(`${ownClock}${SCRIPT}<tetris-game seed="${HEAP_SEED}"></tetris-game>`),
  heapGrowth,
);
report(
  `An hour's play: the heap grew ${grown.heap} B, ${grown.code} B of it compiled code; the replay ${grown.replay} B`,
  grown.heap - grown.code <= 1.5 * grown.replay,
);

await browser.close();
await site.close();
