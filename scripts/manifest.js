// npm run manifest: writes all that follows from the elements' JSDoc. With --check, only compares.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { analyzeElements } from './manifest/analyze.js';
import { apiReference } from './manifest/api-reference.js';
import { reactTypes, vueTypes } from './manifest/framework-types.js';
import { readSourceFacts } from './manifest/source-facts.js';
import { root } from './root.js';

process.chdir(root);
const manifest = analyzeElements();
const elements = manifest.modules.flatMap(({ declarations }) => declarations);

const outputs = {
  'custom-elements.json': JSON.stringify(manifest, null, 2),
  'types/react.d.ts': reactTypes(elements),
  'types/vue.d.ts': vueTypes(elements),
  'docs/api.md': apiReference(elements, readSourceFacts()),
};

for (const [filepath, draft] of Object.entries(outputs)) {
  // Prettier would pad every cell of a table to its longest.
  const text = filepath.endsWith('.md')
    ? draft
    : await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(filepath), { recursive: true });
    writeFileSync(filepath, text);
  } else if (existsSync(filepath) && readFileSync(filepath, 'utf8').replaceAll('\r\n', '\n') === text) {
    console.log(`${filepath} is current.`);
  } else {
    console.error(`${filepath} is out of date: run "npm run manifest".`);
    process.exitCode = 1;
  }
}
