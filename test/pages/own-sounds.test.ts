import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wav } from '../support/wav.js';
import { until } from '../support/until.js';
import { button, drop, eventually, startGame, useVisitor } from './visitor.js';

const visitor = useVisitor();

/** Notes all that is started. A file is known by its length in seconds, and a built-in note as 0. */
const LISTENER = `<script>
  const heard = [], errors = [];
  addEventListener('tetris-error', ({ detail }) => errors.push(detail));
  for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
    const { start, connect } = prototype;
    prototype.start = function (when, offset) {
      heard.push(Object.assign(this, { offset, seconds: Math.round(this.buffer?.duration ?? 0) }));
      this.addEventListener('ended', () => (this.ended = true));
      start.apply(this, arguments);
    };
    prototype.connect = function (level) { return connect.call(this, (this.level = level)); };
  }
</script>`;

async function listenTo(markup: string) {
  for (const seconds of [60, 61, 62, 63])
    visitor.site.file(`/${seconds}.wav`, wav(seconds), { 'content-type': 'audio/wav' });
  visitor.site.requests.length = 0;
  const visit = await visitor.show(LISTENER + markup);
  const run = (code: string) => visit.page.evaluate(code);
  const sounding = (...files: number[]) =>
    eventually(
      () =>
        run(
          `heard.filter((s) => s.seconds && !s.ended && s.context.state != 'closed').map((s) => s.seconds).sort()`,
        ),
      files,
    );
  return { ...visit, run, sounding };
}

const fetched = () => visitor.site.requests.filter((path) => path.endsWith('.wav')).sort();

test('files wait for the switch, replace or silence their sounds, and do not pile up', async () => {
  const { page, run, sounding } = await listenTo(
    '<tetris-game id="game" sounds="turn: /60.wav; move: none; pause: /60.wav"></tetris-game>',
  );
  await startGame(page);
  await drop(page, 1);
  assert.deepEqual(fetched(), []);
  await run(`game.sound = true, game.sounds += '; lock: /61.wav'`);
  await until(() => run(`game.restart(), game.act('hardDrop'), heard.at(-1)?.seconds == 61`), 10_000);
  await drop(page, 3);
  await sounding(61);
  await run('heard.length = 0');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await run('heard.length'), 0);

  await drop(page, 1);
  await run('game.pause()');
  await sounding(60);
  assert.deepEqual(fetched(), ['/60.wav', '/61.wav']);
  await run(`game.sounds = ''`);
  await sounding();
});

test('nothing is fetched before a gesture', async () => {
  visitor.site.route('/waited', () => new Response());
  const { page } = await listenTo(`<tetris-game sound autostart sounds="music: /60.wav"></tetris-game>
    <script>setTimeout(() => fetch('/waited'), 1500)</script>`);
  await until(() => visitor.site.requests.includes('/waited'), 10_000);
  assert.deepEqual(fetched(), []);
  await page.keyboard.press('KeyQ');
  await eventually(fetched, ['/60.wav']);
});

test('music follows play, the volume, the tab and the attribute', async () => {
  const { page, run, sounding } = await listenTo(`
    <tetris-game id="game" sound attract auto-pause="off" sounds="music: /60.wav"></tetris-game>
    <tetris-game sound self-play sounds="music: /63.wav"></tetris-game>`);
  const music = 'heard.findLast((s) => s.loop)';
  await startGame(page);
  await sounding(60);
  await run('game.volume = 0.5');
  await eventually(() => run(`${music}.level.gain.value`), 0.25);
  await run('game.pause()');
  await sounding();
  await run('game.resume()');
  await sounding(60);
  assert.ok((await run(`${music}.offset`)) > 0);
  await run('game.restart()');
  await eventually(() => run(`${music}.offset`), 0);

  // A headless browser hides no tab.
  const hide = (hidden: boolean) =>
    run(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  await hide(true);
  await sounding();
  await hide(false);
  await sounding(60);
  await run(`game.sounds = 'music: /61.wav'`);
  await sounding(61);
  await run('game.sound = false');
  await sounding();
  await run('game.sound = true');
  await sounding(61);
  await run('game.remove()');
  await sounding();
  assert.deepEqual(fetched(), ['/60.wav', '/61.wav']);
});

test('a file that fails gives one error, no notice, and the built-in sound', async () => {
  visitor.site.file('/text.wav', 'No sound', {});
  const foreign = `${visitor.site.origin.replace('127.0.0.1', 'localhost')}/60.wav`;
  const { page, run, problems } = await listenTo(
    `<tetris-game id="game" sound sounds="lock: /gone.wav; music: /gone.wav; turn: /text.wav; hold: ${foreign}"></tetris-game>`,
  );
  await startGame(page);
  await eventually(() => run('errors.length'), 3);
  assert.equal(await page.getByText(/not load/i).count(), 0);
  assert.deepEqual(await run(`heard.length = 0, game.act('hardDrop'), heard.map((s) => s.seconds)`), [0]);

  visitor.site.file('/gone.wav', wav(62), {});
  await run(`dispatchEvent(new Event('online'))`);
  await until(() => run('heard.some((s) => s.seconds == 62)'), 10_000);
  assert.deepEqual(await run('errors.map(({ code, message }) => `${code}: ${message}`).sort()'), [
    'load: The sound file "/gone.wav" did not load. The server answered 404.',
    'load: The sound file "/text.wav" did not load. It is not audio that this browser plays.',
    `load: The sound file "${foreign}" did not load. Check the network, CORS and connect-src.`,
  ]);
  problems.length = 0;
});

test('a match has one music and one context, and ends a round with the page’s sound', async () => {
  const { page, run, sounding, problems } = await listenTo(
    '<tetris-match id="match" opponent="local" first-to="1" sounds="music: /60.wav; goal: /61.wav; oops: none"></tetris-match>',
  );
  await run('match.services.forEach((seat) => seat.prefer({ sound: true }))');
  await button(page, 'Start').click();
  await sounding(60);
  await until(() => run(`match.services[1].act('hardDrop'), match.phase == 'over'`), 20_000);
  await sounding(61);
  assert.equal(await run('new Set(heard.map((s) => s.context)).size'), 1);
  assert.deepEqual(fetched(), ['/60.wav', '/61.wav']);
  assert.deepEqual(await run('errors.map(({ code }) => code)'), ['attribute']);
  problems.length = 0;
});
