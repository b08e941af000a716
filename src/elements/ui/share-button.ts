import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Sharing } from '../../page/link-sharing.js';
import { button } from './buttons.js';
import { copyField } from './copy-field.js';

/** It gives way to a field with the link, where neither a share sheet nor the clipboard takes that. */
export function shareButton({ share, isCopied, link }: Sharing, label: string, words: Translator): unknown {
  const advice = words.text('copyLink');
  return html`<div class="share">
    ${link ? copyField(link, advice) : button('share', label, share)}
    <p class="hint" part="status" role="status">
      ${isCopied ? words.text('linkCopied') : link ? advice : nothing}
    </p>
  </div>`;
}
