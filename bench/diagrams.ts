// npm run bench:diagrams [-- RUNS]: how long a page of 200 diagrams takes to show, against one of 20.
import { encoder, Field } from 'tetris-fumen';
import { launchChromium, openPage, startSite } from '../test/support/pages.js';
import { median } from './statistics.js';

const RUNS = Number(process.argv[2] ?? 7);
const MOST = 12;

/** Six rows that differ from one diagram to the next. */
const rowsOf = (index: number) =>
  [...'ZSTJLX'].map((letter, y) =>
    letter
      .repeat((index + y * 3) % 9)
      .concat('.')
      .padEnd(10, 'X'),
  );

const KINDS = {
  stack: (index: number) => `stack="${rowsOf(index).join('/')}"`,
  fumen(index: number) {
    const field = Field.create(rowsOf(index).join('').replaceAll('.', '_'));
    const pieces = [0, 2, 4, 6].map(
      (x) => ({ operation: { type: 'O', rotation: 'spawn', x, y: 6 } }) as const,
    );
    return `fumen="${encoder.encode([{ field, comment: `Diagram ${index}` }, ...pieces])}"`;
  },
};

/** Gives the milliseconds from the start of the navigation until a frame has shown every diagram. */
const STOPWATCH = `<script type="module">
  const diagrams = [...document.querySelectorAll('tetris-diagram')];
  const isDrawn = ({ shadowRoot }) => shadowRoot?.querySelector('[part~=tile]');
  window.shown = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!diagrams.every(isDrawn));
    await new Promise((done) => setTimeout(done));
    return performance.now();
  })();
</script>`;

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

async function timeToShow(attributes: (index: number) => string, count: number): Promise<number> {
  const diagrams = [...Array(count).keys()].map(
    (index) => `<tetris-diagram ${attributes(index)}></tetris-diagram>`,
  );
  const url = site.page(
    `<script type="module" src="/dist/cdn/diagram.js"></script>${diagrams.join('')}${STOPWATCH}`,
  );
  const { page, context } = await openPage(browser, url);
  const ms = await page.evaluate<number>('shown');
  await context.close();
  return ms;
}

for (const [kind, attributes] of Object.entries(KINDS)) {
  const times: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    times[0].push(await timeToShow(attributes, 20));
    times[1].push(await timeToShow(attributes, 200));
  }
  const [few, many] = times.map(median);
  const ratio = many / few;
  console.log(
    `${kind}: 20 in ${few.toFixed(0)} ms, 200 in ${many.toFixed(0)} ms: ${ratio.toFixed(1)}× (at most ${MOST}×)`,
  );
  if (ratio > MOST) process.exitCode = 1;
}
await Promise.all([browser.close(), site.close()]);
