// The office tournament and the playground's room, on the server of `npm start`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serveDemo } from '../../scripts/demo-server.js';
import { temporaryFolder } from '../support/scoreboard.js';
import { faultsInView } from './demo-view.js';
import { eventually, parts, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();
const demo = await serveDemo({ port: 0, data: temporaryFolder() });
after(demo.close);

const open = async (file: string, device?) =>
  (await visitor.open(`${demo.origin}/demo/${file}`, device)).page;
const linkOf = async (page) => `http://${await parts(page, 'address').textContent()}`;
const playersIn = (page) => page.locator('tetris-room').evaluate(({ standings }) => standings.length);

test('phones join the big screen by its link and its code, and have the game in view', async () => {
  const screen = await open('big-screen.html', { viewport: { width: 1280, height: 800 } });
  await parts(screen, 'create-button').click();
  const { page: scanned } = await visitor.open(await linkOf(screen), phone(375, 667));
  const typed = await open('tournament.html', { ...phone(667, 375), colorScheme: 'dark' });
  await typed
    .getByRole('textbox', { name: 'Room code' })
    .fill(await parts(screen, 'code').first().textContent());
  await parts(typed, 'join-button').tap();
  await eventually(() => playersIn(screen), 2);
  await parts(screen, 'start-button').click();

  for (const [name, page] of Object.entries({ scanned, typed, screen })) {
    await page.waitForFunction(
      () => document.querySelector('tetris-room').standings[0].service.state?.timeMs > 0,
    );
    const folder = process.env.TETRIS_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `tournament ${name}.png`) });
  }
  for (const page of [scanned, typed])
    await eventually(() => faultsInView(page.locator('.example'), true), [], 2000);
});

test('the playground’s room can be joined by its link, and a changed field leaves it', async () => {
  const host = await open('playground.html');
  await host.getByRole('radio', { name: 'Room' }).check();
  await host.evaluate(() =>
    addEventListener('tetris-room-join', ({ detail }) => (window.link = detail.link)),
  );
  await parts(host, 'create-button').click();
  const { page: guest } = await visitor.open(await (await host.waitForFunction('window.link')).jsonValue());
  await eventually(() => playersIn(guest), 2);
  await host.getByLabel('rounds', { exact: true }).fill('7');
  await eventually(() => playersIn(guest), 1);
  await parts(host, 'create-button').waitFor();
  assert.equal(await host.locator('tetris-room').getAttribute('rounds'), '7');
});
