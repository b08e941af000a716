import { assert } from '@open-wc/testing';
import { codeIn, linkStart } from '../../src/page/address.js';
import { pack, unpack } from '../../src/page/challenge/code.js';
import { linkTo, rivalIn } from '../../src/page/challenge/link.js';
import { verdictOf } from '../../src/page/challenge/rival.js';
import links from '../fixtures/challenge-v1.json';
import long from '../fixtures/replays/modern-v1.json';
import { sprint } from '../support/sprint.js';

const PAGE = 'https://example.com/play?lang=de';
const entry = sprint('Ada');
const open = (link: string) => rivalIn(codeIn(new URL(link, PAGE).hash));

const rejects = async (promise, cause) => assert.match(await promise.then(() => 'resolved', String), cause);

it('links of version 1 open, also as chat apps pass them on', async () => {
  const { replay, figures, result } = links;
  const escaped = replay.replace('=', '%3D');
  for (const link of [figures, replay, `${replay}).`, `${replay}。`, `${escaped}%2E`, `${replay}&utm=a`]) {
    const { name, options, figures: own, played } = await open(link);
    const { score, lines, timeMs } = own;
    assert.deepEqual({ name, seed: options.seed, score, lines, timeMs }, result);
    assert.strictEqual(!played, link === figures);
  }
});

it('a sprint fits in 2,000 letters and digits, and its figures come from the replay', async () => {
  const link = await linkTo(PAGE, entry);
  assert.ok(entry.replay.count >= 350 && link.length < 2000, `${link.length} for ${entry.replay.count}`);
  assert.match(link, /^https:\/\/example\.com\/play\?lang=de#challenge=[A-Za-z\d]+$/);
  const figures = { score: 1, lines: 40, timeMs: 1 };
  const rival = await rivalIn(await pack({ name: ' \u202eA\nda', replay: entry.replay, figures }));
  assert.deepEqual([rival.name, rival.figures.timeMs], ['A da', entry.timeMs]);
});

it('a game too long for a link sends its figures alone', async () => {
  const link = await linkTo(`${PAGE}&${'x'.repeat(7000)}`, { ...entry, replay: long.replay, score: 77 });
  const { played, figures } = await open(link);
  assert.deepEqual([played, figures.score, link.length <= 8000], [undefined, 77, true]);
});

it('every cut is refused, and no changed letter gives another rival', async () => {
  const code = codeIn(links.figures);
  const meant = await unpack(code);
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1);
    await rejects(rivalIn(code.slice(0, at)), /cut or changed/);
    // A few bits before the checksum are only padding.
    await unpack(changed).then(
      (content) => assert.deepEqual(content, meant),
      ({ message }) => assert.match(message, /cut or changed/),
    );
  }
});

it('a link with no game to play against names the cause', async () => {
  const { replay } = entry;
  const { options } = replay;
  const practice = { ...replay, version: 3, options: { ...options, practice: true } };
  for (const [content, cause] of [
    [{ name: 'A'.repeat(3e6) }, /over 2 MB/],
    [{ replay: practice }, /practice/],
    [{ replay: { ...replay, options: { ...options, versus: true } } }, /match/],
    [{ options, figures: { score: '9', lines: 1, timeMs: 1 } }, /neither a replay nor figures/],
    [{ options: { rows: 1e6 }, figures: entry }, /option rows/],
  ])
    await rejects(rivalIn(await pack(content)), cause);
  await rejects(rivalIn('2abc'), /version 2/);
  await rejects(linkTo(PAGE, { ...entry, replay: practice }), /practice/);
});

it('a hash route stays in the link, and other fragments are no challenge', () => {
  for (const [hash, start] of [
    ['#rules', '#challenge='],
    ['#challenge=1old', '#challenge='],
    ['#/games/tetris', '#/games/tetris?challenge='],
    ['#!/games?challenge=1old&tab=2', '#!/games?tab=2&challenge='],
  ]) {
    assert.strictEqual(linkStart(PAGE + hash), PAGE + start);
    assert.strictEqual(codeIn(`${start}1new`), '1new');
  }
  for (const hash of ['', '#challenge', '#my-challenge=1', '#/challenge'])
    assert.strictEqual(codeIn(hash), undefined);
});

it('the goal decides who wins', () => {
  const figures = (lines, timeMs, score = 0) => ({ lines, timeMs, score });
  for (const [goal, reason, own, rivals, verdict] of [
    ['lines:40', 'goal', figures(40, 5), figures(42, 6), 'won'],
    ['lines:40', 'goal', figures(41, 6), figures(40, 6), 'draw'],
    ['lines:40', 'topout', figures(39, 1), figures(40, 6), 'lost'],
    ['lines:40', 'goal', figures(40, 9), figures(12, 6), 'won'],
    ['endless', 'topout', figures(0, 9, 200), figures(5, 6, 100), 'won'],
    ['endless', 'stopped', figures(0, 9, 200), figures(5, 6, 100), 'lost'],
  ])
    assert.strictEqual(verdictOf({ entry: own, reason }, { options: { goal }, figures: rivals }), verdict);
});
