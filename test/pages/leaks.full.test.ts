import { test } from 'node:test';
import { expectNoLeak, LEAK_SCENES } from './leaks.js';
import { useVisitor } from './visitor.js';

const visitor = useVisitor();

for (const [scene, markup] of Object.entries(LEAK_SCENES)) {
  test(`${scene}, mounted, played and removed 100 times, leaves no listener, timer or node`, () =>
    expectNoLeak(visitor, markup, 100));
}
