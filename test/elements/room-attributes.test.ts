// <tetris-room> without a server: a stand-in for WebSocket keeps what the tag would send.
import { expect } from '@open-wc/testing';
import { replace } from '../support/undo.js';
import { eventually, frames, heard, mount, part, tell } from '../support/widget.js';

const USUAL = { goal: 'versus', rules: 'modern', rounds: 3 };
const here = (path) => `ws://${location.host}${path}`;

/** `hellos` has each socket's address and first message. `early` runs before the tag's code has loaded. */
async function mountRoom(attributes = '', early = (_room) => {}) {
  const hellos = [];
  class Socket {
    readyState = 1;
    constructor(url) {
      this.send = (text) => hellos.push({ url, ...JSON.parse(text) });
      queueMicrotask(() => this.onopen({}));
    }
    close() {}
  }
  replace(window, 'WebSocket', Socket);
  replace(console, 'warn', () => {});
  const errors = heard('tetris-error');
  const box = await mount(`<tetris-room ${attributes}></tetris-room>`, (box) => early(box.firstChild));
  const room = box.firstChild;
  await eventually(() => part(room, 'menu'));
  async function create() {
    room.create().catch(() => {});
    return eventually(() => hellos[0]);
  }
  return {
    room,
    hellos,
    create,
    said: () => errors.map(({ detail }) => `${detail.code}: ${detail.message}`),
  };
}

describe('<tetris-room>', () => {
  for (const [attribute, cause] of [
    ['server="ftp://files"', /server="ftp:\/\/files" is not allowed.*http or https URL/],
    ['goal="endless"', /goal="endless" is not allowed.*versus/],
    ['rules="chess"', /rules="chess" is not allowed.*arcade/],
    ['rules="arcade"', /Versus has only the modern rules/],
    ['rounds="100"', /rounds="100" is not allowed.*99/],
  ]) {
    it(`names a bad ${attribute} once, and takes the default`, async () => {
      const { create, said } = await mountRoom(attribute);
      expect(await create()).to.deep.include({ url: here('/rooms'), terms: USUAL });
      await frames();
      expect(said()).to.have.length(1);
      expect(said()[0])
        .to.match(/^attribute: /)
        .and.match(cause);
    });
  }

  it('names a bad code once, and stays in the menu', async () => {
    const { room, hellos, said } = await mountRoom('code="hello"');
    await tell(room, 'setAttribute', 'rounds', '2');
    await frames();
    expect(said()).to.eql([`room: "hello" is no room's code, which has 6 letters and figures. (bad-code)`]);
    expect([room.phase, room.code, hellos]).to.eql(['menu', '', []]);
  });

  it('reads its terms as people type them', async () => {
    const { create, said } = await mountRoom(
      'server=" /Play/rooms " goal=" Lines : 40 " rules="ARCADE " rounds=" 5 " spectator="False"',
    );
    const terms = { goal: 'lines:40', rules: 'arcade', rounds: 5 };
    expect(await create()).to.deep.include({ url: here('/Play/rooms'), terms, spectator: false });
    expect(said()).to.eql([]);
  });

  for (const typed of [' cdf-234 ', '/cup.html#room=CDF234']) {
    it(`joins by code="${typed}"`, async () => {
      const { hellos } = await mountRoom(`code="${typed}" player=" Ada "`);
      expect(await eventually(() => hellos[0])).to.include({ type: 'join', code: 'CDF234', name: 'Ada' });
    });
  }

  it('answers before its code has loaded, and then obeys the calls in their order', async () => {
    let early, outcomes;
    const { hellos } = await mountRoom('', (room) => {
      early = [room.phase, room.code, room.standings, room.service.phase];
      room.start();
      room.leave();
      outcomes = Promise.allSettled([room.join('x'), room.create()]);
    });
    expect(early).to.eql(['menu', '', [], 'menu']);
    expect(await eventually(() => hellos[0])).to.include({ type: 'create' });
    document.querySelector('tetris-room').leave();
    const [joined, created] = (await outcomes).map(({ reason }) => reason.message);
    expect(joined).to.include('"x" is no room\'s code');
    expect(created).to.include('left before it was reached');
  });
});
