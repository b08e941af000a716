import { describe, it } from 'node:test';

describe('a suite', () => {
  it('passes', () => {});
  it('fails', () => Promise.reject(new Error('On purpose.')));
  it.skip('is skipped', () => {});
});
