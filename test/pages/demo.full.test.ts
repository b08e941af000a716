import { test } from 'node:test';
import { auditDemoPage, DEMO_PAGES } from './demo-audit.js';
import { DESKTOP, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();

for (const file of DEMO_PAGES) {
  test(`${file} on a desktop loads cleanly, fits and passes axe`, () =>
    auditDemoPage(visitor, file, DESKTOP));

  test(`${file} on a small phone in the dark loads cleanly, fits and passes axe`, () =>
    auditDemoPage(visitor, file, { ...phone(320, 640), colorScheme: 'dark' }));
}
