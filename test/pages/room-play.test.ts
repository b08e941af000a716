// What a room shows and does in a round. Bots in Node are the other players.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { SCRIPT } from '../support/pages.js';
import { roomBot, type BotOptions, type RoomBot } from '../support/room-bot.js';
import { startRooms } from '../support/room-pages.js';
import { centreOf, fingersOn } from './fingers.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let rooms: Awaited<ReturnType<typeof startRooms>>;
const bots: RoomBot[] = [];

before(async () => (rooms = await startRooms()));
after(() => rooms.close());
afterEach(() => {
  for (const bot of bots.splice(0)) bot.close();
  return rooms.clear();
});

/** A room of bots, of which the first is its host. */
async function roomOf(count: number, options: BotOptions = { idle: true }) {
  while (bots.length < count)
    bots.push(await roomBot(rooms.url, { ...options, code: bots[0]?.code, name: `Bot ${bots.length}` }));
  return bots[0];
}

async function enter(attributes: string, device?, more = '') {
  const tag = `<tetris-room server="${rooms.url}" code="${bots[0].code}" ${attributes}></tetris-room>`;
  const person = await rooms.open(rooms.site.page(`${SCRIPT}${tag}${more}`), device);
  await person.reaches('lobby');
  /** Waits until something holds for the own game's state. */
  const sees = (holds: string) =>
    person.page.waitForFunction(
      `(({ state }) => state && ${holds})(document.querySelector('tetris-room').service)`,
    );
  return { ...person, sees };
}

/** The parts that do not lie wholly in both the room's box and the window. */
const outOfView = ({ tag, part }, name: string) =>
  tag
    .boundingBox()
    .then((box) =>
      part(name).evaluateAll(
        (elements, { x, y, width, height }) =>
          elements
            .map((element) => element.getBoundingClientRect().toJSON())
            .filter(
              ({ left, top, right, bottom }) =>
                left < x || top < y || right > x + width || bottom > Math.min(y + height, innerHeight),
            ),
        box,
      ),
    );

/** Notes each note's pitch in `window.notes`. */
function listen() {
  const { setValueAtTime } = AudioParam.prototype;
  window.notes = [];
  AudioParam.prototype.setValueAtTime = function (value, time) {
    window.notes.push(value);
    return setValueAtTime.call(this, value, time);
  };
}

test('keys play the own well, which others see, and the page’s own field keeps its focus', async () => {
  const host = await roomOf(1);
  const ada = await enter('player="Ada"', {}, '<div style="height: 3000px"></div>');
  const bo = await enter('player="Bo"', {}, '<input><tetris-stats show="pieces"></tetris-stats>');
  await bo.page.evaluate(() => {
    const { standings } = document.querySelector('tetris-room');
    document.querySelector('tetris-stats').service = standings.find(({ name }) => name === 'Ada').service;
  });
  await bo.page.locator('body > input').focus();
  host.start();
  await ada.part('countdown').waitFor();
  await ada.sees('state.timeMs');
  assert.equal(await ada.page.getByText('Click to play').isVisible(), false);
  assert.equal(await ada.page.getByRole('button', { name: 'Pause' }).count(), 0);

  await ada.page.keyboard.press('Space');
  const adasWell = bo.page.getByRole('img', { name: /^Ada/ });
  await adasWell.locator('.stack .tile').nth(3).waitFor();
  await bo.page.locator('tetris-stats [part~=value]', { hasText: '1' }).waitFor();

  await bo.page.keyboard.type('a b');
  assert.equal(await bo.page.locator('body > input').inputValue(), 'a b');
  assert.ok(await bo.page.getByText('Click to play').isVisible());
  await adasWell.click();
  await bo.page.keyboard.press('Space');
  await bo.sees('state.pieces === 1');

  // Far more than a top-out takes.
  const scrolled = await ada.page.evaluate(() => scrollY);
  for (let press = 0; press < 40; press++) await ada.page.keyboard.press(press % 4 ? 'Space' : 'ArrowDown');
  await adasWell.getByText('Out').waitFor();
  assert.equal(await ada.page.evaluate(() => scrollY), scrolled);
  assert.deepEqual([...ada.problems, ...bo.problems], []);
});

test('a countdown leaves a reader alone who is far from the room', async () => {
  const host = await roomOf(1);
  const ada = await enter('', {}, '<div style="height: 5000px"></div>');
  await ada.page.evaluate(() => scrollTo(0, 3000));
  host.start();
  await ada.sees('state.timeMs');
  assert.deepEqual(await ada.page.evaluate(() => [scrollY, document.activeElement.localName]), [
    3000,
    'body',
  ]);
});

test('Esc in a round works the menu, and leaves the page’s dialog open', async () => {
  const host = await roomOf(1);
  const ada = await enter('', {}, '<dialog style="width: 900px"></dialog>');
  await ada.tag.evaluate((room) => {
    const dialog = document.querySelector('dialog');
    dialog.append(room);
    dialog.showModal();
  });
  await ada.part('players').click();
  host.start();
  await ada.sees('state.timeMs');
  for (const state of ['visible', 'detached', 'visible', 'detached'] as const) {
    await ada.page.keyboard.press('Escape');
    await ada.button('leave').waitFor({ state });
  }
  assert.ok(await ada.page.locator('body > dialog').evaluate(({ open }) => open));
  assert.ok(await ada.part('board').evaluate((board) => board.matches(':focus-within')));
  await ada.page.keyboard.press('Space');
  await ada.sees('state.pieces === 1');
});

test('on a phone, gestures are taught in the countdown, and a swipe in play scrolls only the menu’s list', async () => {
  await roomOf(1);
  const ada = await enter('', PHONE, '<div style="height: 3000px"></div>');
  // Only the host's menu has a list.
  bots.pop().leave();
  await ada.button('start').waitFor();
  const code = await ada.tag.evaluate(({ code }) => code);
  while (bots.length < 12) bots.push(await roomBot(rooms.url, { code, idle: true }));
  await ada.button('start').click();
  await ada.part('touch-help').waitFor();
  await ada.sees('state.timeMs');
  await ada.part('touch-help').waitFor({ state: 'detached', timeout: 2000 });

  const fingers = await fingersOn(ada.page);
  const swipeUp = async (target) => fingers.stroke(await centreOf(target), { y: -150 }, 300);
  const scrolled = await ada.page.evaluate(() => scrollY);
  await swipeUp(ada.tag.locator('tetris-preview.next'));
  await swipeUp(ada.part('small-well').first());
  assert.equal(await ada.page.evaluate(() => scrollY), scrolled);
  await ada.button('more').click();
  const list = ada.tag.locator('.scrolls');
  await swipeUp(ada.button('leave'));
  for (let swipe = 0; swipe < 4; swipe++) await swipeUp(list);
  assert.ok(await list.evaluate(({ scrollTop }) => scrollTop));
  assert.equal(await ada.page.evaluate(() => scrollY), scrolled);
});

test('an attack fills the meter with a warning, and a lost round sounds once', async () => {
  const host = await roomOf(2, { level: 5 });
  const ada = await enter('sound');
  await ada.page.evaluate(listen);
  await ada.part('players').click();
  const heard = (hertz: number) =>
    ada.page.evaluate((hertz) => notes.filter((note) => note === hertz).length, hertz);
  host.start();
  await ada.page.getByRole('img', { name: /^[1-9]\d* rows? incoming/ }).waitFor();
  assert.ok(await heard(233));

  while (await ada.tag.evaluate(({ service }) => service.phase === 'playing'))
    await ada.page.keyboard.press('Space');
  assert.equal(await heard(196), 1);
  host.topOut();
  await ada.part('places').waitFor();
  assert.equal(await heard(196), 1);
});

test('in a full room, a phone has its well and buttons in view and a watcher every well', async () => {
  const host = await roomOf(31, { idle: true, terms: { goal: 'lines:40' } });
  const [phone, screen] = await Promise.all([enter('', PHONE), enter('spectator')]);
  host.start();
  await screen.part('countdown').waitFor();
  await phone.sees('state.timeMs');
  await phone.page.getByText(/Lines left\s*40/).waitFor();

  const fingers = await fingersOn(phone.page);
  await fingers.tap(await centreOf(phone.page.getByRole('button', { name: 'Hard drop' })));
  await phone.sees('state.pieces === 1');
  await fingers.stroke(await centreOf(phone.part('board')), { x: -130 }, 300);
  await phone.sees('state.piece.bounds.left === 0');
  await phone.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { index: 0, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0], buttons };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    // Right on the cross, again and again, since the pads' code has yet to load.
    setInterval(() => (buttons[15] = { pressed: !buttons[15].pressed, value: +!buttons[15].pressed }), 100);
  });
  await phone.sees('state.piece.bounds.left > 0');

  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }, { width: 1920, height: 1080 }])
    for (const person of [phone, screen]) {
      await person.page.setViewportSize(viewport);
      await person.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      for (const name of ['well', 'small-well', 'touch-button'])
        assert.deepEqual(await outOfView(person, name), [], `${name} at ${viewport.width}`);
      const wells = await person.part('small-well').count();
      assert.ok(person === screen ? wells === 32 : wells > 0, `${wells} wells at ${viewport.width}`);
    }
  assert.deepEqual([...phone.problems, ...screen.problems], []);
});
