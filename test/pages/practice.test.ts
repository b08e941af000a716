// Practice as a player meets it: its buttons, a pad, narration, and fumens in and out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFumen } from '../../src/position/fumen.js';
import {
  button,
  DESKTOP,
  drop,
  eventually,
  gameOf,
  parts,
  phone,
  reachPhase,
  startGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();
const practice = (more = '', inside = '') =>
  `<tetris-game practice gravity="off" rules="modern" ${more}>${inside}</tetris-game>`;
const COMPOSED = '<tetris-board style="height: 400px"></tetris-board><tetris-controls></tetris-controls>';
const inGame = (page, read, given?) => page.locator('tetris-game').evaluate(read, given);
const hasPlaced = (page, pieces, phase = 'playing') =>
  eventually(async () => {
    const game = await gameOf(page);
    return [game.phase, game.pieces];
  }, [phase, pieces]);
const topOut = (page) =>
  inGame(page, (game) => {
    while (game.phase === 'playing') game.act('hardDrop');
    return game.state.pieces;
  });

for (const [name, markup, device] of [
  ['the full layout', practice(), DESKTOP],
  ['a board', practice('layout="board"'), DESKTOP],
  ['a page’s own layout', practice('', COMPOSED), DESKTOP],
  ['a phone', practice('layout="compact"'), phone()],
]) {
  test(`in ${name}, Undo and Redo are one press away, and Space still drops`, async () => {
    const { page } = await visitor.show(markup, device);
    const press = (label) => button(page, label)[device.hasTouch ? 'tap' : 'click']();
    await startGame(page);
    assert.equal(await button(page, 'Undo').isDisabled(), true);
    await drop(page, 2);
    for (const [label, pieces] of [
      ['Undo', 1],
      ['Undo', 0],
      ['Redo', 1],
    ]) {
      await press(label);
      await hasPlaced(page, pieces);
    }
    await drop(page, 1);
    await hasPlaced(page, 2);
    assert.equal(await button(page, 'Redo').isDisabled(), true);
  });
}

test('a top-out asks for no name and tells of no rank, and its card takes it back', async () => {
  const { page } = await visitor.show(practice('goal="lines:40"'));
  await page.getByText('Practice · ').waitFor();
  await startGame(page);
  const pieces = await topOut(page);
  const undo = parts(page, 'menu').getByRole('button', { name: 'Undo' });
  await undo.waitFor();
  assert.equal(await page.locator('input, tetris-scoreboard').or(page.getByText('rank')).count(), 0);
  await undo.click();
  await hasPlaced(page, pieces - 1);
});

test('the switch and Copy leave the game playing, and a refused clipboard gives a field', async () => {
  const device = await visitor.device({ ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = await visitor.show(practice(), device);
  await startGame(page);
  await page.getByRole('switch', { name: 'Gravity' }).click();
  assert.equal(await inGame(page, (game) => game.gravity), 'on');
  await drop(page, 1);
  await button(page, 'Copy as fumen').click();
  await page.getByRole('status').getByText('Copied').waitFor();
  const code = await inGame(page, (game) => game.toFumen());
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  await drop(page, 1);
  await hasPlaced(page, 2);

  await page.keyboard.press('KeyU');
  await page.evaluate(() => void (navigator.clipboard.write = () => Promise.reject(new Error('Denied'))));
  await parts(page, 'copy-button').click();
  const selection = (field) =>
    field.matches(':focus') && field.value.slice(field.selectionStart, field.selectionEnd);
  await eventually(() => page.getByRole('textbox', { name: 'Copy as fumen' }).evaluate(selection), code);
});

test('the pause card has no Undo, and its Copy says when the writer did not load', async () => {
  const { page, problems } = await visitor.show(practice('layout="board"'));
  await startGame(page);
  await button(page, 'Undo').waitFor();
  await inGame(page, (game) => {
    game.addEventListener('tetris-error', ({ detail }) => (window.errorCode = detail.code));
    game.pause();
  });
  await button(page, 'Copy as fumen').waitFor();
  assert.equal(await page.getByRole('button', { name: /Undo|Redo/ }).count(), 0);
  await page.context().setOffline(true);
  await button(page, 'Copy as fumen').click();
  await page.getByRole('status').getByText('Could not load').waitFor();
  assert.equal(await page.evaluate(() => window.errorCode), 'load');
  assert.match(problems.splice(0).join(), /did not load/);
});

test('the triggers undo and redo, which is narrated before the piece and flashes no row', async () => {
  const { page } = await visitor.show(practice('narration stack="XXX....XXX" queue="IO"'));
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { index: 0, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0], buttons };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  });
  const hold = (index, pressed) =>
    page.evaluate(
      ([index, pressed]) => (navigator.getGamepads()[0].buttons[index] = { pressed, value: +pressed }),
      [index, pressed],
    );
  const pull = async (index, pieces) => {
    await hold(index, true);
    await hasPlaced(page, pieces);
    await hold(index, false);
  };
  await startGame(page);
  await page.getByText('Next: O').waitFor();
  await drop(page, 1);
  await pull(6, 0);
  await page.getByText(/^Undone\. I/).waitFor();
  await page.locator('tetris-board').evaluate(({ shadowRoot }) => {
    const note = () => (window.flashed ||= !!shadowRoot.querySelector('.flash:not(.gone), .notice'));
    new MutationObserver(note).observe(shadowRoot, { subtree: true, attributes: true });
  });
  await pull(7, 1);
  await page.getByText(/^Redone\. O/).waitFor();
  assert.ok(!(await page.evaluate(() => window.flashed)));
  await pull(6, (await topOut(page)) - 1);
});

const cellsOf = (rows) => rows.map((row) => row.replace(/[^.]/g, 'X')).join('/');

for (const [name, attributes, isPuzzle] of [
  ['a preset stack and a cleared row', 'rules="modern" stack="J........./XXX....XXX" queue="I"', true],
  ['arcade’s colours', 'rules="arcade"', true],
  ['rising garbage', 'rules="modern" goal="dig:30"', false],
]) {
  test(`toFumen() holds ${name}`, async () => {
    const { page } = await visitor.show(
      `<tetris-game practice gravity="off" seed="a" ${attributes}></tetris-game>`,
    );
    const { code, stacks } = await inGame(page, async (game) => {
      const stacks = [];
      const rowOf = (bits) => [...Array(10).keys()].map((x) => ((bits >> x) & 1 ? 'X' : '.')).join('');
      game.start();
      for (const moves of [
        '',
        'left left left',
        'rotateCw right right right',
        'rotateCcw left',
        'rotateCw rotateCw',
        '',
      ]) {
        stacks.push(game.state.stack.filled.map(rowOf).reverse().join('/'));
        for (const move of `${moves} hardDrop`.trim().split(' ')) game.act(move);
      }
      game.undo();
      return { code: await game.toFumen(), stacks: stacks.slice(0, -1) };
    });
    const { pages, played } = readFumen(code);
    assert.deepEqual(
      pages.map(({ stack }) => cellsOf(stack)),
      stacks,
    );
    if (!isPuzzle) return;
    assert.equal(played.length, 5);
    const puzzle = await visitor.show(`<tetris-puzzle fumen="${code}"></tetris-puzzle>`);
    await parts(puzzle.page, 'solution-button').waitFor();
  });
}

test('toFumen() gives the stack alone before any piece, and says why it cannot', async () => {
  const { page } = await visitor.show(practice('stack="ZZ..XXXXXX"'));
  const codeWith = (settings) =>
    inGame(page, (game, settings) => Object.assign(game, settings).toFumen().catch(String), settings);
  assert.deepEqual(readFumen(await codeWith({})).pages, [
    { stack: ['ZZ..XXXXXX'], piece: null, comment: '' },
  ]);
  assert.match(await codeWith({ rows: 30, stack: Array(24).fill('X.........') }), /23 rows/);
  assert.match(await codeWith({ stack: null, columns: 6 }), /10 columns, and this well has 6/);
  assert.match(await codeWith({ gravity: 'on', practice: false }), /only in a game with practice/);
});

test('a game waits for its fumen, follows a change, and is ordinary with a bad one', async () => {
  const maker = await visitor.show(practice('autostart stack="XXXX..XXXX" queue="OT"'));
  await reachPhase(maker.page, 'playing');
  const picture = await inGame(maker.page, (game) => game.toFumen());
  const code = await inGame(
    maker.page,
    (game) => (game.act('hardDrop'), game.act('hardDrop'), game.toFumen()),
  );

  const { page, problems } = await visitor.show(`<tetris-game autostart fumen=" ${code} "></tetris-game>`);
  const preset = () => inGame(page, ({ state }) => state && [state.options.stack, state.options.queue]);
  await eventually(preset, [['XXXX..XXXX'], 'OT']);
  const restartWith = (settings) =>
    inGame(
      page,
      (game, settings) => {
        game.addEventListener('tetris-error', ({ detail }) => (window.errorCode = detail.code));
        game.addEventListener('tetris-over', () => Object.assign(game, settings).restart(), { once: true });
        game.stop();
      },
      settings,
    );
  for (const [settings, expected] of [
    [{ queue: 'L' }, [['XXXX..XXXX'], 'L']],
    [{ fumen: null, queue: null }, [[], '']],
    [{ fumen: picture }, [['XXXX..XXXX'], '']],
    [{ fumen: 'v115@!' }, [[], '']],
  ]) {
    await restartWith(settings);
    await eventually(preset, expected);
  }
  assert.equal(await page.evaluate(() => window.errorCode), 'diagram');
  assert.match(problems.splice(0).join(), /fumen is damaged/);
});
