import { expect, fixture, html } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';

const afterThisTest = [];

function record(types, read) {
  const seen = [];
  const recording = new AbortController();
  for (const type of types) addEventListener(type, (event) => seen.push(read(event)), recording);
  afterThisTest.push(recording);
  return seen;
}

const recordKeys = () => record(['keydown', 'keyup'], (event) => `${event.type} ${event.code}`);

describe('the runner’s input, in every browser', () => {
  afterEach(() => afterThisTest.splice(0).forEach((recording) => recording.abort()));

  const codes = [
    'ArrowLeft',
    'ArrowDown',
    'KeyA',
    'Digit1',
    'Space',
    'Enter',
    'Escape',
    'ShiftLeft',
    'ControlLeft',
    'Comma',
  ];
  for (const code of codes) {
    it(`presses ${code}`, async () => {
      const seen = recordKeys();
      await sendKeys({ press: code });
      expect(seen).to.eql([`keydown ${code}`, `keyup ${code}`]);
    });
  }

  it('holds one key while another is tapped', async () => {
    const seen = recordKeys();
    await sendKeys({ down: 'ArrowRight' });
    expect(seen).to.eql(['keydown ArrowRight']);
    await sendKeys({ press: 'ArrowLeft' });
    await sendKeys({ up: 'ArrowRight' });
    expect(seen).to.eql(['keydown ArrowRight', 'keydown ArrowLeft', 'keyup ArrowLeft', 'keyup ArrowRight']);
  });

  it('marks a key sent again while it is down as a repeat', async () => {
    const seen = record(['keydown'], (event) => event.repeat);
    await sendKeys({ down: 'KeyA' });
    await sendKeys({ down: 'KeyA' });
    await sendKeys({ up: 'KeyA' });
    await sendKeys({ press: 'KeyA' });
    expect(seen).to.eql([false, true, false]);
  });

  it('types text into a field', async () => {
    const field = await fixture(html`<input />`);
    field.focus();
    await sendKeys({ type: 'wasd C p <b>é' });
    await sendKeys({ press: 'Backspace' });
    expect(field.value).to.equal('wasd C p <b>');
  });

  it('moves focus with Tab and Shift+Tab', async () => {
    const [first, second] = (await fixture(html`<div><button>1</button><button>2</button></div>`)).children;
    first.focus();
    await sendKeys({ press: 'Tab' });
    expect(document.activeElement === second).to.equal(true);
    await sendKeys({ down: 'Shift' });
    await sendKeys({ press: 'Tab' });
    await sendKeys({ up: 'Shift' });
    expect(document.activeElement === first).to.equal(true);
  });

  it('activates a button with Enter and with Space, in a page that has focus', async () => {
    (await fixture(html`<button>1</button>`)).focus();
    const seen = record(['click'], (event) => event.isTrusted);
    await sendKeys({ press: 'Enter' });
    await sendKeys({ press: 'Space' });
    expect(seen).to.eql([true, true]);
    expect(document.hasFocus()).to.equal(true);
  });

  it('clicks and drags with the mouse', async () => {
    const seen = record(
      ['pointerdown', 'pointerup'],
      (event) => `${event.type} ${event.clientX},${event.clientY}`,
    );
    await sendMouse({ type: 'click', position: [20, 30] });
    await sendMouse({ type: 'move', position: [100, 110] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [150, 160] });
    await sendMouse({ type: 'up' });
    await resetMouse();
    expect(seen).to.eql(['pointerdown 20,30', 'pointerup 20,30', 'pointerdown 100,110', 'pointerup 150,160']);
  });

  it('sizes the viewport as a phone and as a desktop', async () => {
    for (const [width, height] of [
      [320, 640],
      [640, 320],
      [1280, 900],
      [800, 600],
    ]) {
      await setViewport({ width, height });
      expect([innerWidth, innerHeight]).to.eql([width, height]);
    }
  });
});
