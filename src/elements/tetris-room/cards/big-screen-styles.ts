import { css } from 'lit';

/** A spectator's cards fill a large box, and their type grows with it, to be read from across a room. */
export const bigScreenStyles = css`
  @container (min-width: 700px) and (min-height: 440px) {
    .big-screen:is(.in-lobby, .in-break, .in-final) {
      font-size: max(14px, min(1.5cqw, 2.6cqh));
    }
    .cover.big-screen:is(.in-lobby, .in-break, .in-final) {
      --_card-width: 100%;
    }
    .big-screen:is(.in-lobby, .in-break, .in-final) .card {
      height: 100%;
    }
    .big-screen:not(.in-round) .card > :is(.scrolls, .lists) {
      flex: 1 1 0;
    }
    .big-screen.in-lobby {
      --_qr: min(44cqw, 50cqh);
      --_code: 4.6em;
    }
    .big-screen.in-lobby .scrolls {
      grid-template-rows: minmax(0, 1fr);
    }
    .big-screen.in-lobby .invitation {
      flex-direction: column;
      justify-content: center;
      gap: 0.3em;
    }
    .big-screen.in-lobby .ways {
      flex: none;
      width: 100%;
    }
    .big-screen .address {
      color: inherit;
      font-size: 1.15em;
    }
    .big-screen .share {
      justify-content: center;
      font-size: max(12px, 0.6em);
    }
    .big-screen .setup {
      grid-row: 1;
    }
    .big-screen.in-lobby .people {
      --_player-width: 9em;
      font-size: 1.3em;
    }
    .big-screen.in-lobby .people.crowd {
      --_player-width: 11em;
      font-size: max(12px, 0.8em);
    }
    .big-screen:is(.in-break, .in-final) .title {
      font-size: 3em;
    }
    .big-screen .card > .lists {
      grid-auto-columns: minmax(0, 34em);
      justify-content: center;
      column-gap: 2em;
    }
    .big-screen .places {
      font-size: 1.25em;
    }
    .big-screen .places.crowd {
      font-size: max(12px, 0.8em);
    }
    .big-screen .crowd ol {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-rows: repeat(16, auto);
      align-content: start;
    }
    .big-screen .crowd ol li {
      padding-block: 0.1em;
    }
    .big-screen.in-final .card {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 12em;
      grid-template-rows: auto auto minmax(0, 1fr) auto;
      column-gap: 2em;
    }
    .big-screen.in-final .lists {
      grid-area: 3 / 1;
    }
    .big-screen.in-final :is(.title, .news, .foot) {
      grid-column: 1;
    }
    .big-screen.in-final .foot {
      grid-row: 4;
    }
    .big-screen.in-final .invitation {
      --_qr: 12em;
      --_code: 2.2em;
      flex-direction: column;
      grid-area: 1 / 2 / 5;
      align-self: center;
      border: 0;
    }
    .big-screen.in-final .qr {
      display: block;
    }
    .big-screen.in-final .ways {
      grid-template-columns: minmax(0, 1fr);
      width: 100%;
    }
  }
`;
