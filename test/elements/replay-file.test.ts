import { expect } from '@open-wc/testing';
import { loadReplay } from '../../src/page/load-replay.js';

describe('a replay file', () => {
  const replay = {
    version: 1,
    options: { rules: 'modern', seed: 's' },
    inputs: 'A2sD',
    count: 2,
    timeMs: 100,
  };
  const load = (json) =>
    loadReplay(undefined, URL.createObjectURL(new Blob([`\ufeff${JSON.stringify(json)}\r\n`])));

  it('is read alone or in an entry, also where a database has kept it as text', async () => {
    for (const json of [replay, { replay }, { replay: JSON.stringify(replay) }]) {
      const { options, actions } = await load(json);
      expect([options.rules, actions]).to.eql(['modern', ['left', 'hardDrop']]);
    }
  });

  it('is refused with its numbers in quotes', async () => {
    const error = await load({ ...replay, version: '1' }).catch((error) => error);
    expect(error.message).to.include('Write numbers without quotes');
  });

  it('is refused without its rules', async () => {
    const error = await load({ ...replay, options: { seed: 's' } }).catch((error) => error);
    expect(error.message).to.include('The replay has no options.rules.');
  });
});
