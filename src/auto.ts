// For every page of a site: it fetches a tag's code when the tag comes within a screen of view.
// It runs as a classic script too, which holds the tags' places from the first paint.
import { holdPlace, releasePlace } from './page/placeholder.js';
import { TAGS } from './platform/tags.js';

const ANY_TAG = TAGS.join();
/** Unset in a module, whose imports start from its own address anyway. */
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;
/** A browser remembers that an address failed to import, so each later try needs a query of its own. */
const retries: Record<string, string> = {};

function load(tag: Element): void {
  if (tag.matches(':defined')) return;
  const file = tag.localName === 'tetris-diagram' ? './diagram.js' : './tetris.js';
  const path = file + (retries[file] ?? '');
  import(/* @vite-ignore */ ownAddress ? new URL(path, ownAddress).href : path).catch((error) => {
    console.warn(error);
    releasePlace(tag);
    retries[file] = `?retry=${Date.now()}`;
    addEventListener('online', () => load(tag), { once: true });
  });
}

const nearView = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && load(target)),
  // The second is for a page that scrolls in a box of its own.
  { rootMargin: '100%', scrollMargin: '200px' },
);

function watchTagsIn(node: Node): void {
  if (!(node instanceof Element)) return;
  for (const tag of [node, ...node.querySelectorAll(ANY_TAG)]) {
    if (!tag.matches(ANY_TAG) || tag.matches(':defined') || tag.shadowRoot) continue;
    nearView.observe(tag);
    holdPlace(tag).append(document.createElement('slot'));
    // An invitation must not wait for a scroll.
    if (tag.matches('tetris-room') && /\broom=/.test(location.hash)) load(tag);
    // A game with panels inside shows the page's own layout.
    releasePlace(tag.parentElement?.closest('tetris-game'));
  }
}

new MutationObserver((changes) =>
  changes.forEach(({ addedNodes }) => addedNodes.forEach(watchTagsIn)),
).observe(document, {
  childList: true,
  subtree: true,
});
watchTagsIn(document.documentElement);
