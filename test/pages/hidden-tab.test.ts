import { test } from 'node:test';
import { leaveTabHidden } from './hidden-tab.js';

test('a hidden tab records its score, and is paused with the same well on return', () =>
  leaveTabHidden(1000));
