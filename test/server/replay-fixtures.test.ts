import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { playReplay } from '../../src/engine.js';
import { ALL_RULES, resultOf } from '../engine/scenario.js';

for (const rules of ALL_RULES) {
  test(`the version 1 replay of ${rules} gives the same result in Node`, () => {
    const file = new URL(`../fixtures/replays/${rules}-v1.json`, import.meta.url);
    const { replay, result } = JSON.parse(readFileSync(file, 'utf8'));
    assert.deepEqual(resultOf(playReplay(replay)), result);
  });
}
