// A moderator's work on the server's admin page.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { launchChromium } from '../support/pages.js';
import { drops } from '../support/submissions.js';
import { BACKWARDS, MARKUP, NAMES, serverWithScores, startServer, TOKEN, WIDE } from './admin-server.js';
import { audit, openAdmin, PHONE } from './admin-visit.js';
import { eventually } from './visitor.js';

const browser = await launchChromium();
after(() => browser.close());

for (const [device, options] of Object.entries({
  phone: { ...PHONE, colorScheme: 'dark' },
  desktop: { colorScheme: 'light' },
} as const)) {
  test(`on a ${device}, a moderator finds, watches, deletes, bans and downloads`, async (t) => {
    const server = await serverWithScores(t);
    const admin = await openAdmin(t, browser, server.base, options);
    const { page, button, dialog, names, sees } = admin;
    await button('Sign in').waitFor();
    await audit(page, `${device}-sign-in`);
    await admin.signIn();
    await eventually(names, NAMES);
    assert.equal(await page.locator('img').count(), 0);
    assert.equal(await button('Ban rank 5, No name').count(), 0);
    await audit(page, `${device}-scores`);

    await page.getByLabel('Table').selectOption({ label: 'Modern · 1 line' });
    await eventually(names, ['Bo']);
    assert.match(await page.locator('.result').innerText(), /^0:\d\d\.\d\d$/);
    await page.getByLabel('Table').selectOption({ label: 'Arcade' });
    await eventually(names, NAMES);
    await page.getByLabel('Period').selectOption({ index: 1 });
    await page.getByLabel('Search by name').fill('www');
    await eventually(names, [WIDE]);

    await button(`Watch rank 4, ${WIDE}`).click();
    await eventually(() => page.locator('tetris-replay').evaluate((viewer) => viewer.state?.score), 600);
    await audit(page, `${device}-replay`);
    await button('Close').click();
    await page.getByLabel('Search by name').fill('nobody');
    await sees('No player matches this search.');
    await page.getByLabel('Search by name').clear();

    await button(`Delete rank 2, ${MARKUP}`).click();
    await dialog.getByText(`${MARKUP} · 800 points`).waitFor();
    await audit(page, `${device}-delete`);
    await button('Delete').click();
    await eventually(names, NAMES.toSpliced(1, 1));
    await sees(`Deleted: ${MARKUP}`);
    assert.match(await page.locator('li:focus').innerText(), /700 points/);

    await button('Ban rank 1, Ada').click();
    await page.getByLabel('Reason').fill('<b>Cheating</b>');
    await audit(page, `${device}-ban`);
    await button('Ban').click();
    await eventually(names, NAMES.slice(2));
    assert.match((await server.post(drops('again', 2, { name: 'ADA' }))).body.detail, /<b>Cheating<\/b>/);

    await button('Bans').click();
    await button('Ban a name').click();
    await page.keyboard.type(WIDE.toLowerCase());
    await button('Ban').click();
    await sees('2 bans');
    await sees('<b>Cheating</b>');
    await audit(page, `${device}-bans`);
    await button('Lift ban on Ada').click();
    await button('Lift ban').click();
    await sees(/^1 ban$/);
    await button('Scores').click();
    await eventually(names, ['Ada', BACKWARDS, 'No name']);

    const [download] = await Promise.all([page.waitForEvent('download'), button('Download CSV').click()]);
    assert.match(download.suggestedFilename(), /arcade.*\.csv$/);
    assert.match(await readFile(await download.path(), 'utf8'), /rank,name,.*\r?\n1,"?Ada/);

    assert.deepEqual(admin.problems, []);
    const strays = admin.requests.filter((url) => !url.startsWith(`${server.base}/`) || url.includes(TOKEN));
    assert.deepEqual(strays, []);
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });
}

test('tables are named in words, with the plainest first and then the latest days', async (t) => {
  const server = await startServer(t);
  const { page, signIn } = await openAdmin(t, browser, server.base);
  const daily = (day: string) => `modern;goal=lines:40;seed=daily:${day}`;
  const json = [
    daily('2027-01-09'),
    'arcade;seed=cup',
    daily('2027-01-31'),
    'modern;goal=seconds:120',
    'modern',
  ];
  await page.route('**/tables', (route) => route.fulfill({ json }));
  await signIn();
  await eventually(
    () => page.getByLabel('Table').locator('option').allTextContents(),
    [
      'Modern',
      'Arcade · Seed cup',
      'Modern · 120 seconds',
      'Jan 31, 2027 · Modern · 40 lines',
      'Jan 9, 2027 · Modern · 40 lines',
    ],
  );
  assert.equal(await page.getByLabel('Table').inputValue(), 'modern');
});

test('a long table has pages, and a signed-in player is banned by account', async (t) => {
  const identify = ({ headers }: Request) => ({ id: headers.get('x-user') });
  const server = await startServer(t, { keep: 200, identify });
  const join = (id: string, pieces: number, name: string) =>
    server.add(drops(id, pieces, { name }), { 'x-user': id });
  await Promise.all(Array.from({ length: 100 }, (_, count) => join(`user-${count}`, 2, 'Ada')));
  await join('last-user', 1, 'Ada');
  const { button, signIn, sees } = await openAdmin(t, browser, server.base);
  await signIn();
  await sees('1–100 of 101 scores');
  await button('Next').click();
  await button('Ban rank 101, Ada').click();
  await button('Ban').click();
  await sees(/^100 scores$/);
  await button('Bans').click();
  await button('Lift ban on last-user').waitFor();
});
