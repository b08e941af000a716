// What every page shares: the navigation, and a listing of each example's own source.
import { createListing } from './listing.js';

const EXAMPLES = {
  'campaign.html': 'Campaign',
  'products.html': 'Products',
  'blog.html': 'Blog',
  'not-found.html': '404 page',
  'banner.html': 'Banner',
  'frame.html': 'Frame',
  'react.html': 'React on a server',
  'own-panel.html': 'Own panel',
  'tutorial.html': 'Tutorial',
  'coach.html': 'Coach',
  'two-games.html': 'Versus',
  'tournament.html': 'Tournament',
  'big-screen.html': 'Big screen',
  'challenge.html': 'Challenge',
  'contest.html': 'Weekly contest',
  'looks.html': 'Skins',
  'nested.html': 'Own layout',
  'linked.html': 'Linked panels',
  'pasted.html': 'Panels alone',
  'scores.html': 'Shared scores',
  'second-screen.html': 'Second screen',
  'wall.html': 'Wall screen',
  'replay.html': 'Replay',
  'languages.html': 'Languages',
};
const DOCS = '../docs/index.html';
const [FIRST_EXAMPLE] = Object.keys(EXAMPLES);
const SECTIONS = {
  'index.html': 'Play',
  'playground.html': 'Playground',
  [FIRST_EXAMPLE]: 'Examples',
  [DOCS]: 'Docs',
};

const inDocs = /\/docs\/[^/]*$/.test(location.pathname);
// Some file hosts leave out the .html.
const here = inDocs ? DOCS : (location.pathname.split('/').pop() || 'index').replace(/(\.html)?$/, '.html');
const base = inDocs ? '../demo/' : '';

const links = (pages, current) =>
  Object.entries(pages)
    .map(
      ([page, name]) =>
        `<a href="${base}${page}" ${page === current ? 'aria-current="true"' : ''}>${name}</a>`,
    )
    .join('');

document.querySelector('body > header').innerHTML = `
  <a class="brand" href="${base}index.html"><span>tetris-elements</span></a>
  <nav aria-label="Site">${links(SECTIONS, here in EXAMPLES ? FIRST_EXAMPLE : here)}</nav>`;

const examples = document.querySelector('nav.examples');
if (examples) {
  examples.innerHTML = links(EXAMPLES, here);
  examples.scrollLeft = examples.querySelector('[aria-current]')?.offsetLeft - examples.clientWidth / 3;
}

/** The example's markup, and the files that it names. The markup follows each change unless it is `as-written`. */
async function listSource(example) {
  const { files, onlyFiles } = example.dataset;
  const listings = Object.assign(document.createElement('div'), { className: 'listings' });
  const followed = example.matches('.as-written') ? undefined : example;
  if (onlyFiles === undefined) listings.append(createListing(() => example.innerHTML, followed));
  example.after(listings);
  for (const file of files?.split(' ') ?? []) {
    const text = await (await fetch(file)).text();
    listings.append(createListing(() => text, undefined, file));
  }
}

document.querySelectorAll('.example').forEach(listSource);
