// A network and a clock that move only when a test says so.
import { HttpStore } from '../../src/scores/http/http-store.js';

export const URL_OF_SCORES = 'https://scores.test/scores';

export const entry = (id: string, score: number, more = {}) => ({
  ...{ id, category: 'arcade', name: 'Ada', score, lines: 0, tetrises: 0, level: 1, timeMs: score },
  date: '2027-01-31T12:00:00.000Z',
  ...more,
});

export const withReplayOf = (characters: number) => ({
  replay: { version: 1 as const, options: {}, inputs: 'D'.repeat(characters), count: characters, timeMs: 0 },
});

const real = { fetch, setTimeout, clearTimeout, now: Date.now };

/** Answers are promises that need no task of their own, so one task later the store has done all it will. */
export const settled = () => new Promise((resolve) => real.setTimeout.call(window, resolve));

export function fakeNetwork() {
  const requests = [];
  const timers = new Map();
  const subscriptions = [];
  let now = real.now();
  let timerIds = 0;

  Date.now = () => now;
  Object.assign(window, {
    setTimeout: (run, ms) => (timers.set(--timerIds, { run, at: now + ms }), timerIds),
    clearTimeout: (id) => timers.delete(id) || real.clearTimeout.call(window, id),
    fetch: (url, init) =>
      new Promise((resolve, reject) => {
        const end = (finish) => ((request.open = false), finish(), settled());
        const request = {
          ...init,
          url: String(url),
          method: init.method ?? 'GET',
          sent: init.body && JSON.parse(init.body),
          open: true,
          fail: () => end(() => reject(new TypeError('Failed to fetch'))),
          answer(body, status = 200, headers = {}) {
            const bytes = new TextEncoder().encode(typeof body === 'string' ? body : JSON.stringify(body));
            const response = { ok: status < 300, status, headers: new Headers(headers) };
            return end(() => resolve({ ...response, arrayBuffer: async () => bytes.buffer }));
          },
        };
        init.signal.addEventListener('abort', request.fail);
        requests.push(request);
      }),
  });

  return {
    timers,
    all: (method: string) => requests.filter((request) => request.method === method),
    last: (method: string) => requests.findLast((request) => request.method === method),
    open: () => requests.filter(({ open }) => open),

    async pass(ms: number) {
      now += ms;
      for (const [id, { run, at }] of [...timers]) if (at <= now && timers.delete(id)) run();
      await settled();
    },

    watch(store = new HttpStore(URL_OF_SCORES), limit = 10, category = 'arcade') {
      const tables = [];
      const subscription = store.watch(category, limit).subscribe((table) => tables.push(table));
      subscriptions.push(subscription);
      const rows = (table = tables.at(-1)) =>
        table.entries.map(({ id, held }) => (held ? `${id} ${held}` : id));
      const status = () => [tables.at(-1).status, tables.at(-1).message].filter(Boolean).join(': ');
      return { store, tables, rows, status, stop: () => subscription.unsubscribe() };
    },

    restore() {
      subscriptions.forEach((subscription) => subscription.unsubscribe());
      const { now, ...globals } = real;
      Date.now = now;
      Object.assign(window, globals);
      localStorage.clear();
    },
  };
}
