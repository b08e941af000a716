import { css, html } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Settings } from '../../settings/settings.js';
import { ICONS, strokes } from '../ui/icons.js';
import { extraPanels } from './extras.js';

const PODIUM = 'M3 20v-8h6V5h6v10h6v5zM9 12v8M15 15v5';

export const moreStyles = css`
  .frame:has(.sheet) > :not(.sheet) {
    visibility: hidden;
  }
  .sheet {
    --_padding: 0.7em;
    position: absolute;
    inset: 0;
    display: flex;
    flex-flow: row wrap;
    align-content: start;
    gap: var(--_gap);
    padding: var(--_gap);
    border-radius: inherit;
    overflow: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  .sheet > button {
    width: 100%;
  }
  [dir='rtl'] .sheet > button .icon {
    scale: -1 1;
  }
  .frame .sheet .extra {
    display: block;
    flex: 1 1 240px;
  }
  /* In one column the messages take what room is left, so that they end at a whole line. */
  @container box (max-width: 499px) {
    .sheet {
      flex-flow: column;
    }
    .frame .sheet > :is(button, .extra) {
      flex: none;
    }
    .frame .sheet > tetris-messages.extra {
      flex: 0 1 auto;
      min-height: 4.4em;
    }
  }
`;

/** Practice has no scores. */
const labelOf = ({ recorded }: Settings, words: Translator) => words.text(recorded ? 'more' : 'options');

export function renderMoreButton(settings: Settings, words: Translator, open: () => void): unknown {
  const label = labelOf(settings, words);
  return html`<button class="more" part="button more-button" aria-label=${label} @click=${open}>
    ${strokes(settings.recorded ? PODIUM : ICONS.settings)}<span>${label}</span>
  </button>`;
}

/** "Scores and options": the panels that a small box has no room for, over its whole frame. */
export function renderMore(settings: Settings, words: Translator, close: () => void): unknown {
  // Without Close, which here would seem to close this view, and would end the game.
  const { scoreboard, controls, messages } = extraPanels(settings, false);
  const closeOnEscape = (event: KeyboardEvent) => {
    const inDialog = event
      .composedPath()
      .slice(0, event.composedPath().indexOf(event.currentTarget!))
      .some((node) => node instanceof HTMLDialogElement);
    if (event.key !== 'Escape' || event.isComposing || inDialog) return;
    // Neither the game nor a dialog around it should act on this key too.
    event.preventDefault();
    event.stopPropagation();
    close();
  };
  // It captures the key, which would otherwise reach the game through a panel first.
  return html`<div
    class="sheet"
    role="group"
    aria-label=${labelOf(settings, words)}
    tabindex="-1"
    @keydown=${{ handleEvent: closeOnEscape, capture: true }}
  >
    <button part="button back-button" @click=${close}>
      ${strokes(ICONS.left)}${words.text('backToGame')}
    </button>
    ${scoreboard}${controls}${messages}
  </div>`;
}
