import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { KeyBindings } from '../../settings/key-bindings.js';
import { keyName } from '../ui/key-names.js';

const HELPED = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold', 'undo'] as const;

/** The line of help that names a puzzle's keys. */
export function renderKeyHelp(bindings: KeyBindings, words: Translator): unknown {
  const entry = (label: string, code: string | undefined) =>
    code ? html`<span><kbd part="key">${keyName(code, words)}</kbd> ${label}</span> ` : nothing;
  return html`<p class="help" part="keys">
    ${HELPED.map((command) => entry(words.text(command), bindings[command]?.[0]))}
    ${entry(words.text('retry'), bindings.restart?.[0])} ${entry(words.text('leave'), 'Tab')}
    <span class="spoken">${entry(words.text('heights'), bindings.heights?.[0])}</span>
  </p>`;
}
