// The admin page with a wrong token, a slip of the finger, a bad network or a hostile name.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/pages.js';
import { MARKUP, NAMES, RACE, serverWithScores, startServer } from './admin-server.js';
import { audit, openAdmin, PHONE } from './admin-visit.js';
import { eventually } from './visitor.js';

const browser = await launchChromium();
after(() => browser.close());

test('the token lasts over a reload until Sign out, and wrong ones are limited', async (t) => {
  const server = await startServer(t);
  const { page, button, signIn, sees } = await openAdmin(t, browser, server.base);
  await signIn('пароль');
  await sees('That is not the admin token.');
  await signIn();
  await sees('No scores yet.');
  await page.reload();
  await button('Sign out').click();
  assert.equal(await page.evaluate('sessionStorage.length'), 0);

  await signIn();
  await sees('No scores yet.');
  await page.evaluate('sessionStorage.setItem(sessionStorage.key(0), "an-earlier-admin-token")');
  await page.reload();
  await sees('The admin token has changed.');
  await signIn('wrong');
  await sees('That is not the admin token.');
  const headers = { authorization: 'Bearer wrong' };
  for (let tries = 0; tries < 20; tries++) await server.call('scores-admin/tables', { headers });
  await signIn();
  await sees(/Too many tries\. Wait \d+ seconds?\./);
});

test('a double tap neither confirms a delete nor makes a second one', async (t) => {
  const server = await serverWithScores(t);
  const { page, button, dialog, names, signIn } = await openAdmin(t, browser, server.base, PHONE);
  await signIn();
  // The worst case: the second tap lands on the button that confirms.
  await button('Delete rank 1, Ada').evaluate(async (opener: HTMLElement) => {
    opener.click();
    await new Promise(requestAnimationFrame);
    const { shadowRoot } = (opener.getRootNode() as ShadowRoot).querySelector('tetris-admin-confirm')!;
    shadowRoot!.querySelector<HTMLElement>('.danger')!.click();
  });
  await button('Cancel').tap();
  assert.equal((await server.ids()).length, 5);
  await button('Delete rank 1, Ada').tap();
  await button('Delete').dblclick();
  await eventually(names, NAMES.slice(1));
  assert.equal(await dialog.count(), 0);
  assert.equal((await server.ids()).length, 4);

  await button(`Delete rank 1, ${MARKUP}`).press('Enter');
  await dialog.waitFor();
  await page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });
  assert.equal((await server.ids()).length, 4);
});

test('a lost network shows in place with a way to retry, and a late answer is dropped', async (t) => {
  const server = await serverWithScores(t);
  const { page, context, button, dialog, names, signIn, sees } = await openAdmin(
    t,
    browser,
    server.base,
    PHONE,
  );
  await signIn();
  await eventually(names, NAMES);
  await context.setOffline(true);
  await button('Watch rank 1, Ada').click();
  await dialog.getByRole('button', { name: 'Try again' }).waitFor();
  await page.keyboard.press('Escape');
  await button('Delete rank 1, Ada').click();
  await button('Delete').click();
  await dialog.getByText('The server cannot be reached.').waitFor();
  await context.setOffline(false);
  await button('Delete').click();
  await eventually(names, NAMES.slice(1));

  await context.setOffline(true);
  await page.getByLabel('Table').selectOption(RACE);
  await sees('The server cannot be reached.');
  assert.deepEqual(await names(), []);
  await audit(page, 'offline');
  await context.setOffline(false);
  await button('Try again').click();
  await eventually(names, ['Bo']);

  const held = new Promise((resolve) => page.route(/entries\?category=arcade/, resolve));
  await page.getByLabel('Table').selectOption('arcade');
  const late = await held;
  await page.getByLabel('Table').selectOption(RACE);
  await eventually(names, ['Bo']);
  await late.continue();
  await sleep(200);
  assert.deepEqual(await names(), ['Bo']);
});

test('a name cannot reverse the score beside it, and watching leaves the device’s storage alone', async (t) => {
  const server = await serverWithScores(t);
  const { page, button, dialog, signIn } = await openAdmin(t, browser, server.base);
  await page.evaluate(`Object.defineProperty(window, 'localStorage', { get() { window.wasUsed = true; } })`);
  await signIn();
  await page.getByRole('button', { name: 'Watch rank 3' }).click();
  await page.locator('tetris-board').waitFor();
  const [seven, zero] = await dialog.locator('#heading').evaluate((heading) => {
    const text = [...heading.childNodes].find((node) => node.textContent === '700 points')!;
    return [0, 1].map((place) => {
      const range = new Range();
      range.setStart(text, place);
      range.setEnd(text, place + 1);
      return range.getBoundingClientRect().left;
    });
  });
  assert.ok(seven < zero, 'It reads 007.');
  await button('Close').click();
  assert.equal(await page.evaluate('window.wasUsed'), undefined);
});
