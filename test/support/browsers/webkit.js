// The runner's stock WebDriver launcher cannot hold a key down. This one presents the part of
// Puppeteer's page that the runner's commands use.
import { setTimeout as sleep } from 'node:timers/promises';
import { webdriverKey } from './webdriver-keys.js';
import { startWebKit } from './webkit-driver.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

function createKeyboard(send) {
  const act = (id, ...actions) => send('POST', '/actions', { actions: [{ type: 'key', id, actions }] });
  const event = (type, name) => ({ type, value: webdriverKey(name) });
  const tap = (name) => [event('keyDown', name), event('keyUp', name)];
  const held = new Set();
  let repeats = 0;
  return {
    async down(name) {
      // The driver ignores a key that its keyboard already holds, so a repeat comes from another.
      await act(held.has(name) ? `repeat-${repeats++}` : 'keys', event('keyDown', name));
      held.add(name);
    },
    async up(name) {
      await act('keys', event('keyUp', name));
      held.delete(name);
    },
    press: (name) => act('keys', ...tap(name)),
    type: (text) => act('keys', ...[...text].flatMap(tap)),
  };
}

function createMouse(send) {
  const source = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
  const act = (...actions) => send('POST', '/actions', { actions: [{ ...source, actions }] });
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const held = new Set();
  const down = ({ button = 'left' }) => (held.add(button), { type: 'pointerDown', button: BUTTONS[button] });
  const up = ({ button = 'left' }) => (held.delete(button), { type: 'pointerUp', button: BUTTONS[button] });
  return {
    move: (x, y) => act(move(x, y)),
    down: (options) => act(down(options)),
    up: (options) => act(up(options)),
    click: (x, y, options) => act(move(x, y), down(options), up(options)),
    reset: () => act(...[...held].map((button) => up({ button })), move(0, 0)),
  };
}

const RESIZE_TRIES = 5;
const RESIZE_WAIT_MS = 3000;

/** The driver answers once the window has its size, which is before the page has. */
async function setViewport(send, { width, height }) {
  const measure = () =>
    send('POST', '/execute/sync', { script: 'return [innerWidth, innerHeight]', args: [] });
  // A window that is still opening gives the wrong size for its frame, so the first try can miss.
  for (let tried = 0; tried < RESIZE_TRIES; tried++) {
    const [innerWidth, innerHeight] = await measure();
    const outer = await send('GET', '/window/rect');
    await send('POST', '/window/rect', {
      width: width + outer.width - innerWidth,
      height: height + outer.height - innerHeight,
    });
    for (const deadline = Date.now() + RESIZE_WAIT_MS; Date.now() < deadline; await sleep(10)) {
      const [newWidth, newHeight] = await measure();
      if (newWidth === width && newHeight === height) return;
    }
  }
  throw new Error(`WebKit's viewport is ${(await measure()).join('×')}, not ${width}×${height}.`);
}

function createPage(send) {
  return {
    keyboard: createKeyboard(send),
    mouse: createMouse(send),
    setViewport: (size) => setViewport(send, size),
    emulateMediaFeatures() {
      throw new Error('WebKit cannot emulate media features.');
    },
  };
}

export class WebKitLauncher {
  name = 'WebKit';
  type = 'puppeteer';
  concurrency = 1;
  #driver;
  #page;
  #urls = new Map();

  async startSession(id, url) {
    this.#urls.set(id, url);
    this.#driver ??= await startWebKit();
    this.#page = createPage(this.#driver.send);
    await this.#page.setViewport({ width: 800, height: 600 });
    await this.#driver.send('POST', '/url', { url });
  }

  async stopSession(id) {
    await this.#driver.send('DELETE', '/actions');
    await this.#driver.send('POST', '/url', { url: 'about:blank' });
    this.#urls.delete(id);
    return {};
  }

  async stop() {
    await this.#driver?.close();
  }

  isActive = (id) => this.#urls.has(id);
  getBrowserUrl = (id) => this.#urls.get(id);
  getPage = () => this.#page;

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual display. Debug with --manual instead.');
  }
}
