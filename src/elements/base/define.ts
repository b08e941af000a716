import type { ReactiveElement } from 'lit';
import { pageWide, RELEASE } from '../../platform/release.js';
import { TAGS } from '../../platform/tags.js';
import { standInFor } from './stand-in.js';
import { TranslatedText } from './translated-text.js';

/** The newest features that the elements cannot do without: `round()`, `light-dark()` and custom states. */
const isSupported = () =>
  CSS.supports('outline:round(1px,1px) light-dark(red,red)') && 'states' in ElementInternals.prototype;

let isBesideAnotherRelease = false;

/** The tags that copies of this release have defined. */
const ours = () => pageWide('tags', () => new Set<string>());

function findsAnotherRelease(): boolean {
  const taken = TAGS.find((tag) => customElements.get(tag) && !ours().has(tag));
  if (taken) {
    console.error(
      `tetris-elements ${RELEASE} defines no tags, since another release has defined <${taken}>. Load one release in a page.`,
    );
  }
  return !!taken;
}

/** The first copy of this release to define a tag serves the page. */
export function define(
  tag: string,
  element: CustomElementConstructor & Pick<typeof ReactiveElement, 'addInitializer'>,
): void {
  if (!globalThis.customElements || (isBesideAnotherRelease ||= findsAnotherRelease())) return;
  if (ours().has(tag)) return;
  ours().add(tag);
  element.addInitializer((host) => {
    // The root in which auto.js has held the tag's place.
    host.shadowRoot?.replaceChildren();
    host.addController(new TranslatedText(host));
  });
  // A server has Lit's registry and no CSS, and is not an old browser.
  customElements.define(tag, !globalThis.CSS || isSupported() ? element : standInFor(tag));
}
