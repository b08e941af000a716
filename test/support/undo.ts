const undoing = [];

/** What the console was warned of during this test. */
export const warnings = [];

/** Lets pending promises and one task go by. */
export const settle = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export function afterThisTest(undo) {
  undoing.push(undo);
}

/** Replaces a property, by its descriptor, until the test ends or the result is called. */
export function redefine(owner, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  const restore = () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  afterThisTest(restore);
  return restore;
}

export const replace = (owner, name, value) => redefine(owner, name, { value, writable: true });

beforeEach(() => {
  localStorage.clear();
  warnings.length = 0;
  replace(console, 'warn', (message) => warnings.push(String(message)));
});

afterEach(async () => {
  while (undoing.length) await undoing.pop()();
  await settle();
  localStorage.clear();
});
