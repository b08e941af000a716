// The preview's tag as a frame, for a site builder that allows nothing else.
import { createListing } from '../listing.js';
import { readLook } from './look.js';

const HEIGHTS = { diagram: '320px', scoreboard: '320px' };

const isPicture = ([name]) => name.endsWith('-image');

/** What a query can hold stays readable. */
const escaped = (value) => encodeURIComponent(value).replace(/%(2C|2F|3A|40)/g, decodeURIComponent);

function writeFrame(element) {
  const tag = element.localName.replace('tetris-', '');
  const pairs = [
    ...(tag === 'game' ? [] : [['tag', tag]]),
    ...[...element.attributes].filter(({ name }) => name !== 'style').map(({ name, value }) => [name, value]),
    ...readLook().filter((property) => !isPicture(property)),
  ];
  const query = pairs.map(([name, value]) => (value ? `${name}=${escaped(value)}` : name)).join('&');
  const allowed = [
    ...(element.hasAttribute('fullscreen') ? ['fullscreen'] : []),
    ...(tag === 'room' ? ['web-share', 'clipboard-write', 'screen-wake-lock'] : []),
  ];
  const allow = allowed.length ? ` allow="${allowed.join('; ')}"` : '';
  const style = `width: 100%; height: ${HEIGHTS[tag] ?? 'min(560px, 100svh - 16px)'}; border: 0`;
  return `<iframe title="Tetris ${tag}" src="/tetris/embed.html${query && `?${query}`}"${allow} style="${style}"></iframe>`;
}

function limitsOf(element) {
  const has = (...names) => names.some((name) => element.hasAttribute(name));
  return [
    element.childElementCount &&
      'A frame cannot hold your own layout of panels, so this one has the usual game.',
    readLook().some(isPicture) && 'A frame takes no pictures, so they are left out.',
    has('src', 'sounds') && 'A replay or a sound must be on the same origin as embed.html.',
    element.matches('tetris-room:not([server])') &&
      'The rooms must be at /rooms on the origin of embed.html.',
    has('src', 'sounds', 'storage', 'server') && 'A relative URL starts from embed.html.',
  ].filter(Boolean);
}

export function showFrame(preview) {
  const limits = document.querySelector('#frame-limits');
  const showLimits = () => (limits.textContent = limitsOf(preview.firstElementChild).join(' '));
  showLimits();
  new MutationObserver(showLimits).observe(preview, { childList: true });
  limits.before(createListing(() => writeFrame(preview.firstElementChild), preview, 'The frame’s HTML'));
}
