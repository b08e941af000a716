import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../root.js';

/** Every test file, as a path from the checkout's root. */
export const testFiles = () =>
  readdirSync(join(root, 'test'), { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.ts') && !file.includes('/node_modules/'))
    .sort();

/** Tests in any other folder run in a browser. */
export const runsInNode = (file) => /^test\/(package|pages|server|tooling)\//.test(file);

export const isQuick = (file) => !file.endsWith('.full.test.ts');
