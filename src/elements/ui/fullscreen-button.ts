import { nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Fullscreen } from '../../page/fullscreen/state.js';
import { button } from './buttons.js';
import { ICONS } from './icons.js';

/** The way out is always there, and the way in where it is `offered`. */
export function fullscreenButton(
  { element, toggle }: Fullscreen,
  words: Translator,
  offered: boolean,
): unknown {
  if (!offered && !element) return nothing;
  const name = element ? 'exitFullscreen' : 'fullscreen';
  return button('fullscreen', words.text(name), toggle, { icon: ICONS[name] });
}
