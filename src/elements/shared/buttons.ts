import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { GameSource } from '../../game/source.js';
import type { Translator } from '../../i18n/translator.js';
import { icon, type ICONS } from './icons.js';

export interface ButtonOptions {
  /** The one obvious action of its screen. */
  primary?: boolean;
  disabled?: boolean;
  /** Shown in place of the label. */
  icon?: keyof typeof ICONS;
  pressed?: boolean;
}

/** A built-in button, with the parts `button` and `NAME-button`. */
export function button(
  name: string,
  label: string,
  click: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { primary = false, disabled, icon: picture, pressed } = options;
  return html`<button
    class=${classMap({ primary, square: !!picture })}
    part="button ${name}-button${primary ? ' primary-button' : ''}"
    aria-label=${picture ? label : nothing}
    title=${picture ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${click}
  >
    ${picture ? icon(picture) : label}
  </button>`;
}

export function soundButton(source: GameSource, words: Translator): TemplateResult {
  const { sound } = source.view.settings;
  const toggle = () => source.send({ type: 'prefer', preferences: { sound: !sound } });
  return button('sound', words.text('sound'), toggle, { icon: sound ? 'sound' : 'muted', pressed: sound });
}
