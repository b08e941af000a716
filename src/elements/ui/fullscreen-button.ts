import { nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { GameHost } from '../../page/game-host.js';
import { button } from './buttons.js';
import { ICONS } from './icons.js';

/** The way out is always there, and the way in where it is `offered`. Render it anew with `host.fullscreen$`. */
export function fullscreenButton(host: GameHost, words: Translator, offered: boolean): unknown {
  const isOn = !!host.fullscreen$.value;
  if (!offered && !isOn) return nothing;
  const name = isOn ? 'exitFullscreen' : 'fullscreen';
  return button('fullscreen', words.text(name), () => host.fullscreenToggles$.next(), { icon: ICONS[name] });
}
