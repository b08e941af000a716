// A room's cards, as people use them: a real server, and a browser context for each person.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, afterEach, it } from 'node:test';
import decodeQR from 'qr/decode.js';
import { roomBot } from '../support/room-bot.js';
import { startRooms } from '../support/room-pages.js';
import { eventually, phone } from './visitor.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

const rooms = await startRooms(['--name-filter']);
const bots = [];
after(() => rooms.close());
afterEach(() => (bots.splice(0).forEach((bot) => bot.close()), rooms.clear()));

async function addBot(options) {
  bots.push(await roomBot(rooms.url, { idle: true, ...options }));
  return bots.at(-1);
}

const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const textsOf = async (locator) => (await locator.allInnerTexts()).map(plain);
const lists = (person, players) => eventually(() => textsOf(person.part('player')), players);
const reads = (person, text) => person.part('frame').getByText(text).filter({ visible: true }).waitFor();
const codeOf = (person) => person.tag.evaluate((room) => room.code);
const focused = (person) =>
  person.tag.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.getAttribute('aria-label'));

/** Keeps what the room's own live region says, and its events. */
const overhear = (person) =>
  person.tag.evaluate((room) => {
    const region = room.shadowRoot.querySelector('.box > .spoken');
    Object.assign(window, { said: [], heard: [] });
    new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
    for (const type of ['tetris-room-round', 'tetris-room-over'])
      room.addEventListener(type, ({ detail }) =>
        heard.push(`${type} ${detail.places.map(({ name, points }) => `${name}:${points}`)}`),
      );
  });
const hears = (person, words) =>
  eventually(async () => plain(await person.page.evaluate('said.join()')).includes(words), true);

async function audit({ page }) {
  await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(async () => {
    const room = document.querySelector('tetris-room');
    const cover = room.shadowRoot.querySelector('.cover');
    await Promise.all(cover.getAnimations().map(({ finished }) => finished));
    const { violations } = await axe.run(room, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  assert.deepEqual(violations, []);
}

/** Reads the picture from the screen's pixels, as a camera would. */
async function scan(person) {
  const png = (await person.part('qr').screenshot()).toString('base64');
  const { data, ...size } = await person.page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, data: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
  }, png);
  return decodeQR({ ...size, data: Buffer.from(data, 'base64') });
}

it('brings people in by a big screen’s QR picture and by a typed code, under a strict policy', async () => {
  const policy = {
    'content-security-policy': `default-src 'self' ${new URL(rooms.url).origin.replace('http', 'ws')}`,
  };
  const screen = await rooms.open(rooms.page('spectator', policy), { colorScheme: 'dark' });
  assert.equal(await screen.page.getByLabel('Your name').count(), 0);
  await screen.button('create').dblclick();
  await reads(screen, 'It takes two players to start.');
  assert.ok(await screen.button('start').isDisabled());
  await overhear(screen);
  const code = await screen.part('code').innerText();
  const link = await scan(screen);
  assert.equal(link, `${screen.page.url()}#room=${code}&play`);

  const ada = await rooms.open(link, phone(320, 568));
  await reads(ada, 'Waiting for the host to start');
  await ada.page.getByLabel('Your name').fill('<b>Ada</b>');
  await lists(screen, ['<b>Ada</b>']);

  const bo = await rooms.open(rooms.page());
  await bo.page.getByLabel('Your name').fill('<b>Ada</b>');
  await bo.page.getByLabel('Room code').fill(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`);
  await bo.page.keyboard.press('Enter');
  await lists(bo, ['<b>Ada</b>', '<b>Ada</b> 2 You']);
  await reads(bo, '2 players · 1 watching');
  await hears(screen, '<b>Ada</b> 2 joined');
  await audit(bo);

  await screen.page.getByLabel('Game').selectOption({ label: '40 lines' });
  await screen.page.getByLabel('Rounds').selectOption('5');
  await reads(ada, '40 lines · Modern · 5 rounds');
  await bo.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await bo.button('share').click();
  await reads(bo, 'Link copied');
  assert.equal(await bo.page.evaluate('navigator.clipboard.readText()'), `${bo.page.url()}#room=${code}`);
  assert.deepEqual([...screen.problems, ...ada.problems, ...bo.problems], []);
});

it('says why a way in is refused, and keeps what was typed', async () => {
  const { code } = await addBot({ name: 'Ada' });
  const bo = await rooms.open(rooms.page());
  const [name, field] = ['Your name', 'Room code'].map((label) => bo.page.getByLabel(label, { exact: true }));
  await field.fill('nope');
  await field.press('Enter');
  await reads(bo, 'A room code has six letters and figures.');
  await audit(bo);
  await assert.rejects(
    bo.tag.evaluate((room) => room.join('CCCCCC')),
    /No room has this code/,
  );
  await reads(bo, 'No room has this code. It may have ended.');

  await name.fill('fuck');
  await field.fill(`https://example.com/play#room=${code}`);
  await bo.button('join').click();
  await reads(bo, 'Choose another name.');
  await bo.page.keyboard.press('ControlOrMeta+A');
  await bo.page.keyboard.type('Bo\n');
  await lists(bo, ['Ada Host', 'Bo You']);
});

it('shows the code without a picture where the link is too long for one', async () => {
  const ada = await rooms.open(`${rooms.page()}?${'x'.repeat(3000)}`);
  await ada.button('create').click();
  await reads(ada, /^[A-Z\d]{6}$/);
  assert.equal(await ada.part('qr').count(), 0);
  assert.deepEqual(ada.problems, []);
});

it('plays a match to its standings, and then a rematch that the host ends', { timeout: 90_000 }, async () => {
  const [ada, bo] = await rooms.gather(['Ada', 'Bo'], 'rounds="2"');
  await overhear(ada);
  await bo.part('players').click();
  await ada.button('start').click();
  await bo.reaches('playing');
  const topOut = async (round) => {
    await hears(ada, `Round ${round}`);
    await bo.part('menu').waitFor({ state: 'detached' });
    // It goes on drumming after the end.
    while (!(await bo.part('menu').count())) await bo.page.keyboard.press('Space', { delay: 30 });
    for (const key of ['Space', 'Enter', 'Space']) await bo.page.keyboard.press(key);
  };
  await topOut(1);
  await reads(bo, 'Round 2 starts in a moment.');
  assert.match((await textsOf(bo.part('row'))).join(), /^1 Ada 0:\d\d \+1,2 Bo 0:\d\d \+0$/);
  await audit(ada);
  await topOut(2);

  await reads(bo, 'Waiting for Ada to start');
  assert.deepEqual(await textsOf(bo.part('standings').locator('li')), ['1 Ada 2 points', '2 Bo 0 points']);
  assert.equal(plain(await focused(bo)), 'Ada wins');
  await hears(ada, 'Game over. You win');
  assert.deepEqual(await ada.page.evaluate('heard'), [
    'tetris-room-round Ada:1,Bo:0',
    'tetris-room-round Ada:1,Bo:0',
    'tetris-room-over Ada:2,Bo:0',
  ]);
  await audit(ada);

  await ada.button('play-again').click();
  const cy = await rooms.open(`${rooms.page()}#room=${await codeOf(ada)}`);
  await reads(cy, 'You play in the next.');
  await ada.button('more').click();
  await audit(ada);
  await ada.button('abort').click();
  await ada.button('confirm').click();
  await reads(bo, 'The host ended the match.');
  assert.deepEqual([...ada.problems, ...bo.problems], []);
});

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

it('asks before leaving others, away from the finger, and says that the host is away', async () => {
  const host = await addBot({ name: 'Ada' });
  const bo = await rooms.open(`${rooms.page()}#room=${host.code}`, phone(360, 640));
  await reads(bo, 'Waiting for Ada to start');
  host.close();
  await reads(bo, 'The host is away');
  // Leave is on the right in a narrow lobby, and on the left in a wide one.
  for (const width of [360, 800]) {
    await bo.page.setViewportSize({ width, height: 640 });
    await bo.button('leave').tap();
    await reads(bo, 'Leave the room?');
    const [[leave], [cancel], [confirm]] = await Promise.all(
      ['leave', 'cancel', 'confirm'].map((name) => middleOf(bo.button(name))),
    );
    assert.deepEqual([cancel < width / 2, confirm > width / 2], [leave < width / 2, leave < width / 2]);
    await bo.button('cancel').tap();
  }
});

it('takes names in a round and after it, and no tap that goes on from play', async () => {
  const [ada] = await rooms.gather(['Ada'], 'rounds="1"', phone());
  const code = await codeOf(ada);
  const bo = await rooms.open(`${rooms.page()}#room=${code}`);
  await ada.button('start').tap();
  await bo.reaches('playing');
  const cy = await rooms.open(`${rooms.page()}#room=${code}`, phone(360, 640));
  await cy.button('more').tap();
  await cy.page.getByLabel('Your name').fill('Cy');
  await eventually(() => ada.tag.evaluate((room) => room.standings.some(({ name }) => name === 'Cy')), true);

  // By script, so that a busy machine cannot stretch the gaps: a cancelled end makes no click.
  await ada.tag.evaluate(({ shadowRoot }) => {
    window.taken = [];
    window.tapping = setInterval(() => {
      const rematch = shadowRoot.querySelector('[part~=play-again-button]');
      const [, clicks] = ['touchstart', 'touchend'].map((type) =>
        (rematch ?? shadowRoot.firstElementChild).dispatchEvent(
          new Event(type, { bubbles: true, composed: true, cancelable: true }),
        ),
      );
      if (rematch) taken.push(clicks);
    }, 550);
  });
  while (!(await bo.part('menu').count())) await bo.page.keyboard.press('Space', { delay: 30 });
  await bo.page.getByLabel('Your name').fill('Bo');
  await eventually(async () => /^1 Ada .*,2 Bo /.test((await textsOf(cy.part('row'))).join()), true);
  await ada.page.waitForFunction('taken.length >= 5');
  assert.ok(!(await ada.page.evaluate('clearInterval(tapping), taken')).includes(true));
  await ada.page.waitForTimeout(1000);
  await ada.button('change').tap();
  await ada.reaches('lobby');
});

it('lets the host lock the room and remove the one who was meant, and passes the role on', async () => {
  const [ada, bo, cy] = await rooms.gather(['Ada', 'Bo', 'Cy']);
  const code = await codeOf(ada);
  const di = await addBot({ code, name: 'Di' });
  await ada.page.getByRole('switch', { name: 'Lock the room' }).click();
  await reads(bo, 'The host has locked the room.');

  const removeBo = ada.button('remove').first();
  await removeBo.dblclick();
  await audit(ada);
  await ada.page.keyboard.press('Escape');
  await eventually(async () => plain(await focused(ada)), 'Remove Bo');
  await ada.page.keyboard.press('Enter');
  di.leave();
  await lists(cy, ['Ada Host', 'Bo', 'Cy You']);
  await ada.button('confirm').click();
  await reads(bo, 'The host has removed you from the room.');
  await bo.page.getByLabel('Room code').fill(code);
  await bo.button('join').click();
  await reads(bo, 'The host has removed you from the room.');
  assert.equal(await bo.page.getByLabel('Room code').inputValue(), '');
  await lists(cy, ['Ada Host', 'Cy You']);

  await ada.button('leave').click();
  await ada.button('confirm').click();
  await reads(cy, 'You are the host now.');
  await ada.page.getByLabel('Room code').fill(code);
  await ada.button('join').click();
  await reads(ada, 'The host has locked the room.');
});

it('gives the seat to a second tab and back, and leaves the page’s focus alone', async () => {
  const [first] = await rooms.gather(['Ada']);
  await first.page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  const second = await rooms.open(`${first.page.url()}#room=${await codeOf(first)}`, first.context);
  await lists(second, ['Ada You Host']);
  await reads(first, 'You are in this room in another tab.');
  assert.equal(await first.page.evaluate('document.activeElement.localName'), 'input');
  await first.button('play-here').click();
  await lists(first, ['Ada You Host']);
  await reads(second, 'You are in this room in another tab.');
});

it('is worked by a gamepad', async () => {
  const ada = await rooms.open(rooms.page());
  await ada.page.evaluate(`{
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'Pad', index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons };
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
  }`);
  const [south, up] = [0, 12];
  const press = (index) =>
    ada.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index] = { pressed, value: Number(pressed) };
        await new Promise((done) => setTimeout(done, 80));
      }
    }, index);
  // The pad's code loads with the first pad.
  while (await ada.button('create').count()) await press(south);
  await ada.reaches('lobby');
  await press(up);
  await press(south);
  await ada.reaches('menu');
});
