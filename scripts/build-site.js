// npm run site [-- --out DIR --no-build]: the demo and the docs as plain files, for any file host.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, installMissingPackages } from './dependencies.js';
import { root } from './root.js';

const { values } = parseArgs({ options: { out: { type: 'string' }, 'no-build': { type: 'boolean' } } });
const out = values.out ? resolve(process.env.INIT_CWD ?? '.', values.out) : join(root, 'site');
if (!values.out) rmSync(out, { recursive: true, force: true });
if (existsSync(out) && readdirSync(out).length > 0) {
  console.error(`${out} is not empty. Name a new folder, or leave out --out to replace site/.`);
  process.exit(2);
}

installMissingPackages();
if (!values['no-build']) build();
const { buildReactPage } = await import('./demo/react-page.js');
const { docsPages } = await import('./demo/docs-pages.js');
await buildReactPage();

const NOT_FOR_VISITORS = /^demo.react.(node_modules|package|page\.html|\.npmrc|built.server)/;
const filter = (path) => !NOT_FOR_VISITORS.test(relative(root, path));
for (const folder of ['demo', 'dist/cdn'])
  cpSync(join(root, folder), join(out, folder), { recursive: true, filter });
mkdirSync(join(out, 'docs'));
for (const [name, content] of docsPages()) writeFileSync(join(out, 'docs', name), content());
writeFileSync(
  join(out, 'index.html'),
  `<!doctype html><html lang="en"><title>tetris-elements</title>
<meta http-equiv="refresh" content="0; url=demo/index.html"><a href="demo/index.html">tetris-elements</a>\n`,
);
console.log(`The site is in ${out}. Upload all of it, to any path.`);
