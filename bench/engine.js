// Placements per CPU-second beside react-tetris's reducer, and the time that long replays take.
import { cpus } from 'node:os';
import { loadBuilds } from './engine-builds.js';
import { median } from './statistics.js';

const ROUNDS = 11;
const ROUND_MS = 300;
const LEAST_RATIO = 20;
const MOST_HOUR_MS = 100;
/** "About ten times", with room for the noise in a measurement of a few milliseconds. */
const MOST_GROWTH = 13;

const { engine, peer, peerName, bot } = await loadBuilds();

const whole = (value) => Math.round(value).toLocaleString('en');

/** The CPU time of the whole process, so that garbage collection and compilation count. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs each job in turn, round after round, and gives each one's CPU ms a call in every round. */
function interleave(...jobs) {
  const rounds = jobs.map(() => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = cpuMs();
      let calls = 0;
      for (; cpuMs() - start < ROUND_MS; calls++) job();
      // The first round only warms up.
      if (round >= 0) rounds[index].push((cpuMs() - start) / calls);
    }
  }
  return rounds;
}

function report(line, met) {
  console.log(met ? line : `${line}  MISSED`);
  if (!met) process.exitCode = 1;
}

let bits = 1;
const randomBelow = (bound) => (bits = (bits * 48_271) % 2_147_483_647) % bound;
const PLACEMENTS = Array.from({ length: 2000 }, () => ({
  turns: randomBelow(4),
  shifts: randomBelow(5),
  left: randomBelow(2) === 0,
}));

// A loop for each contestant, so that neither pays for a call site that has seen the other.
let games = 0;
let ours = engine.createGame({ rules: 'modern' });
function placeOurs() {
  for (const { turns, shifts, left } of PLACEMENTS) {
    for (let turn = 0; turn < turns; turn++) ours = engine.step(ours, 'rotateCw');
    for (let shift = 0; shift < shifts; shift++) ours = engine.step(ours, left ? 'left' : 'right');
    ours = engine.step(ours, 'hardDrop');
    if (ours.over) ours = engine.createGame({ rules: 'modern', seed: `game ${games++}` });
  }
}

let theirs = peer.init();
function placeTheirs() {
  for (const { turns, shifts, left } of PLACEMENTS) {
    for (let turn = 0; turn < turns; turn++) theirs = peer.update(theirs, 'FLIP_CLOCKWISE');
    for (let shift = 0; shift < shifts; shift++)
      theirs = peer.update(theirs, left ? 'MOVE_LEFT' : 'MOVE_RIGHT');
    theirs = peer.update(theirs, 'HARD_DROP');
    if (theirs.state === 'LOST') theirs = peer.init();
  }
}

function playback({ replay, score }) {
  return () => {
    if (engine.playReplay(replay).score !== score) throw new Error('A replay gave another score.');
  };
}

console.log(`Node ${process.versions.node} on ${cpus()[0].model}; medians of ${ROUNDS} interleaved rounds\n`);

const [ourMs, theirMs] = interleave(placeOurs, placeTheirs);
const ratios = ourMs.map((ms, round) => theirMs[round] / ms);
const perSecond = (rounds) => whole((PLACEMENTS.length * 1000) / median(rounds));
console.log(
  `Placements per CPU-second: tetris-elements ${perSecond(ourMs)}, ${peerName} ${perSecond(theirMs)}`,
);
report(
  `Ratio: ${median(ratios).toFixed(1)}× (rounds ${Math.min(...ratios).toFixed(1)}–${Math.max(...ratios).toFixed(1)}; target ${LEAST_RATIO}×)`,
  median(ratios) >= LEAST_RATIO,
);

for (const rules of ['arcade', 'modern']) {
  const [tenth, hour] = [6, 60].map((minutes) => bot.recordGame(rules, minutes));
  const [tenthMs, hourMs] = interleave(playback(tenth), playback(hour)).map(median);
  const { count } = hour.replay;
  const bytes = JSON.stringify(hour.replay).length / count;
  console.log(`\nAn hour of ${rules}: ${whole(count)} inputs, ${bytes.toFixed(2)} bytes each`);
  report(
    `Plays back in ${hourMs.toFixed(1)} ms of CPU (target: under ${MOST_HOUR_MS})`,
    hourMs < MOST_HOUR_MS,
  );
  report(
    `Takes ${(hourMs / tenthMs).toFixed(1)}× as long as a tenth of it (target: about 10)`,
    hourMs / tenthMs < MOST_GROWTH,
  );
}
