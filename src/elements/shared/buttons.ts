import { html, type TemplateResult } from 'lit';
import type { GameSource } from '../../game/source.js';
import type { Translator } from '../../i18n/translator.js';
import { icon, type ICONS } from './icons.js';

export function button(label: unknown, click: () => void, disabled = false): TemplateResult {
  return html`<button part="button" ?disabled=${disabled} @click=${click}>${label}</button>`;
}

export function primaryButton(label: unknown, click: () => void, disabled = false): TemplateResult {
  return html`<button class="primary" part="button primary-button" ?disabled=${disabled} @click=${click}>
    ${label}
  </button>`;
}

export function iconButton(name: keyof typeof ICONS, label: string, click: () => void): TemplateResult {
  return html`<button class="square" part="button" aria-label=${label} title=${label} @click=${click}>
    ${icon(name)}
  </button>`;
}

export function soundButton(source: GameSource, words: Translator): TemplateResult {
  const { sound } = source.view.settings;
  const label = words.text('sound');
  const toggle = () => source.send({ type: 'prefer', preferences: { sound: !sound } });
  return html`<button
    class="square"
    part="button"
    aria-label=${label}
    title=${label}
    aria-pressed=${sound}
    @click=${toggle}
  >
    ${icon(sound ? 'sound' : 'muted')}
  </button>`;
}
