import assert from 'node:assert/strict';
import { it } from 'node:test';
import { launchChromium, startSite } from '../support/pages.js';
import { startPostgres } from '../support/postgres.js';
import { startScoreboard } from '../support/scoreboard.js';
import { markupFor, visit } from '../support/shared-table.js';
import { until } from '../support/until.js';

it('keeps a score while PostgreSQL is down, and delivers it afterwards unasked', async (t) => {
  const postgres = await startPostgres();
  t.after(postgres.stop);
  const server = await startScoreboard(['--database', await postgres.createDatabase()]);
  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  t.after(() => Promise.all([browser.close(), site.close(), server.stop()]));
  const { drop, finish, showsRows, showsStatus } = await visit(browser, site.page(markupFor(server.url)));
  await showsStatus(/No scores/);

  await postgres.stop();
  await drop(3);
  await finish();
  await showsStatus(/cannot reach its storage/);
  await showsRows('1 Ada 300 not sent yet');
  await until(() => server.log.some((line) => line.includes('POST /scores 503')));

  await postgres.start();
  await showsRows('1 Ada 300');
  assert.deepEqual(
    (await server.list()).map(({ name, score }) => [name, score]),
    [['Ada', 300]],
  );
});
