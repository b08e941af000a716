import { css } from 'lit';
import { coverStyles } from '../../styles/cover.js';
import { switchStyles } from '../../ui/switch.js';
import { bigScreenStyles } from './big-screen-styles.js';
import { lobbyStyles } from './lobby-styles.js';
import { resultStyles } from './result-styles.js';

const commonStyles = css`
  .cover {
    outline: 0;
    font-size: 14px;
  }
  /* It is not hidden while it waits, since it has to take the focus. */
  .after-play {
    animation-name: fade-in;
  }
  @keyframes fade-in {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  .cover .menu {
    grid-template: minmax(0, 1fr) / minmax(0, var(--_card-width, 21em));
    padding: 6px;
  }
  .cover .card {
    gap: min(0.7em, 1.6cqh);
  }
  /* Only this part of a card scrolls, so its main button stays in view. The padding is for focus rings. */
  .card > .scrolls {
    flex: 0 1 auto;
    min-height: 3em;
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
    /* A shade says that there is more below. At the end, a patch that scrolls along covers it. */
    background:
      linear-gradient(var(--_panel) 0 0) bottom / 100% 1.2em no-repeat local,
      radial-gradient(farthest-side at bottom, #8889, #0000) bottom / 100% 1em no-repeat;
    scrollbar-width: thin;
  }
  .card .field {
    display: grid;
    gap: 2px;
    text-align: start;
  }
  .card .field input {
    padding: 0 0.6em;
  }
  .card :is(.problem, .news) {
    padding: 0.5em 0.7em;
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_tint, var(--_accent)) 14%, #0000);
    overflow-wrap: anywhere;
  }
  .problem {
    --_tint: light-dark(#dc2626, #ff5a67);
  }
  .card .foot,
  .card .next {
    display: grid;
    gap: 0.3em;
  }
  .card .tools {
    flex-wrap: nowrap;
  }
  .card .waiting,
  .question {
    padding: 0.4em 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .card .main > :first-child {
    flex: 1;
    min-height: max(var(--_side), min(3.1em, 13cqh));
  }
  .joining {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4em;
    padding-top: 0.7em;
    border-top: 1px solid var(--_border);
  }
  .card .joining > :is(input, button) {
    min-height: var(--_side);
    padding: 0 0.9em;
  }
  .code-field:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .cover.in-question {
    z-index: 3;
  }
  .question {
    font-size: 1.2em;
  }
  .card .answers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1em;
  }
  .card .answers button {
    white-space: normal;
    unicode-bidi: plaintext;
  }
  /* The game goes on, and stays in view and in reach. */
  .cover.in-round {
    --_card-width: 17em;
    background: none;
    pointer-events: none;
  }
  .in-round .menu {
    justify-content: end;
  }
  .in-round .card {
    align-self: start;
    max-height: min(100% - 44px, 26em);
    margin-top: 44px;
    pointer-events: auto;
  }
  .in-round .room-code .value {
    font-size: 1.5em;
  }
  .room-notice {
    height: 1lh;
    overflow: hidden;
    color: var(--_muted);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

export const roomCardStyles = [
  coverStyles,
  switchStyles,
  commonStyles,
  lobbyStyles,
  resultStyles,
  bigScreenStyles,
];
