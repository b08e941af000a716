import { expect } from '@open-wc/testing';
import { lastToRename } from '../../src/scores/refused-names.js';
import { entry } from '../support/stores.js';

const arrived = (id, name) => ({ entry: entry(name, 100, { id }) });
const refused = (id, name, status = 422) => ({
  entry: entry(name, 100, { id, held: 'device', replay: {} }),
  refusal: { status, message: 'No.' },
});

describe('the refused result that the menu offers to rename', () => {
  const offered = (...receipts) => lastToRename(receipts)?.entry.id;

  it('is the newest, also after results under other names', () => {
    expect(offered(refused('a', 'Rude'), refused('b', 'Ruder'), arrived('c', 'Kind'))).to.equal('b');
  });

  it('is not one whose name was accepted later', () => {
    expect(offered(refused('a', 'Ada'), arrived('b', 'Ada'))).to.equal(undefined);
    expect(offered(arrived('a', 'Ada'), refused('b', 'Ada'))).to.equal('b');
  });

  it('may lack a name, but is not one that waits for a sign-in', () => {
    expect(offered(refused('a', ''), refused('b', 'Ada', 401))).to.equal('a');
  });

  it('waits for the answer to a later result', () => {
    const onItsWay = { entry: entry('Ada', 100, { id: 'b', held: 'pending' }) };
    expect(offered(refused('a', 'Rude'), onItsWay)).to.equal(undefined);
  });
});
