// What every page shares: the navigation, and a listing of each example's own markup.
import { createListing } from './listing.js';

const EXAMPLES = {
  'nested.html': 'Own layout',
  'linked.html': 'Linked panels',
  'pasted.html': 'Panels alone',
  'two-games.html': 'Two games',
  'looks.html': 'Looks',
  'scores.html': 'Shared scores',
  'second-screen.html': 'Second screen',
  'replay.html': 'Replay',
  'languages.html': 'Languages',
};
const SECTIONS = { 'index.html': 'Play', 'playground.html': 'Playground', 'nested.html': 'Examples' };
const here = location.pathname.split('/').pop() || 'index.html';

const links = (pages, current) =>
  Object.entries(pages)
    .map(([page, name]) => `<a href="${page}" ${page === current ? 'aria-current="true"' : ''}>${name}</a>`)
    .join('');

document.querySelector('body > header').innerHTML = `
  <a class="brand" href="index.html"><span>tetris-elements</span></a>
  <nav aria-label="Site">${links(SECTIONS, here in EXAMPLES ? 'nested.html' : here)}</nav>`;

const examples = document.querySelector('nav.examples');
if (examples) {
  examples.innerHTML = links(EXAMPLES, here);
  examples.scrollLeft = examples.querySelector('[aria-current]').offsetLeft - examples.clientWidth / 3;
}

for (const example of document.querySelectorAll('.example')) {
  example.after(createListing(() => example.innerHTML, example));
}
