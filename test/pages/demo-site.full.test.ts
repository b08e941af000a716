// `npm run site`, served from a folder of a plain file host.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, test } from 'node:test';
import { root } from '../../scripts/root.js';
import { temporaryFolder } from '../support/scoreboard.js';
import { drop, gameOf, startGame, useVisitor } from './visitor.js';

const folder = temporaryFolder();
const visitor = useVisitor({ '/some/path': folder });
const COMMAND = ['scripts/build-site.js', '--no-build', '--out', folder];
before(() => void execFileSync(process.execPath, COMMAND, { cwd: root }));

test('its first page leads to a game that plays, and on to the docs', async () => {
  const { page } = await visitor.open(`${visitor.site.origin}/some/path/`);
  await startGame(page);
  await drop(page, 1);
  assert.equal((await gameOf(page)).pieces, 1);
  await page.getByRole('link', { name: 'Read the docs' }).click();
  await page.getByRole('link', { name: 'Recipes', exact: true }).first().click();
  await page.getByRole('heading', { name: 'Recipes' }).waitFor();
  await page.getByRole('link', { name: 'Playground', exact: true }).first().click();
  await page.getByRole('heading', { name: 'Playground' }).waitFor();
});

test('every link in its pages leads to a file, and to a heading if it names one', () => {
  const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  assert.ok(pages.includes(join('docs', 'api.html')));
  const broken = pages.flatMap((file) =>
    [
      ...readFileSync(join(folder, file), 'utf8').matchAll(
        /<[^<>]* (?:href|src)="([^"#?]*)(?:\?[^"#]*)?(?:#([^"]*))?"/g,
      ),
    ]
      .filter(([, path, id]) => {
        if (/^(https?|data):/.test(path)) return false;
        const target = path ? join(folder, dirname(file), path) : join(folder, file);
        return !existsSync(target) || (id && !readFileSync(target, 'utf8').includes(` id="${id}"`));
      })
      .map(([, path, id = '']) => `${file}: ${path}#${id}`),
  );
  assert.deepEqual(broken, []);
});

test('it refuses a folder that holds files', () => {
  const { status, stderr } = spawnSync(process.execPath, COMMAND, { cwd: root, encoding: 'utf8' });
  assert.equal(status, 2);
  assert.match(stderr, /is not empty/);
});
