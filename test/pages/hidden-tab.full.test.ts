import { test } from 'node:test';
import { leaveTabHidden } from './hidden-tab.js';

test('a tab that is hidden for a minute is paused with the same well on return', () =>
  leaveTabHidden(60_000));
