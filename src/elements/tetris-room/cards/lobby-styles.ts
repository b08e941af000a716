import { css } from 'lit';

export const lobbyStyles = css`
  .in-lobby {
    --_card-width: 26em;
  }
  /* Start stays where it is while people come and go. */
  .in-lobby .card {
    height: var(--_lobby-height, 48em);
  }
  .in-lobby .card > .scrolls {
    flex-grow: 1;
  }
  .in-lobby .scrolls,
  .setup {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7em;
  }
  .in-lobby .foot {
    padding-top: 0.5em;
    border-top: 1px solid var(--_border);
  }
  .invitation {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  /* Dark on light in every theme, since not every scanner reads the reverse. */
  .qr {
    flex: none;
    width: var(--_qr, min(9.5em, 38cqw));
    aspect-ratio: 1;
    border-radius: 4px;
    background: #fff;
    color-scheme: only light;
    fill: #000;
    forced-color-adjust: none;
    shape-rendering: crispEdges;
  }
  .ways {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    min-width: 0;
  }
  .room-code,
  .card .share {
    display: grid;
  }
  .room-code {
    container-type: inline-size;
  }
  /* Six of the widest letters fit. */
  .room-code .value {
    font-size: min(var(--_code, 2.4em), 15cqw);
    letter-spacing: 0.06em;
  }
  .room-code .value,
  .address {
    -webkit-user-select: all;
    user-select: all;
  }
  .address {
    overflow: hidden;
    color: var(--_muted);
    font-size: 0.8em;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .card .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .terms .field {
    flex: auto;
  }
  .terms select {
    width: 100%;
  }
  .chosen {
    font-size: 1.15em;
    font-weight: 700;
  }
  .card .buttons {
    display: grid;
  }
  .people {
    text-align: start;
  }
  .people ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--_player-width, 100%)), 1fr));
    column-gap: 1em;
    list-style: none;
  }
  .people.crowd {
    --_player-width: 11em;
  }
  .people li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.3em;
    border-bottom: 1px solid var(--_border);
  }
  .card li > bdi {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .people .away bdi {
    color: var(--_muted);
    font-weight: 400;
  }
  .people .mark {
    flex: none;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--_button);
    font-size: 0.8em;
  }
  .people button {
    flex: none;
    margin-inline-start: auto;
    background: none;
    color: var(--_muted);
  }
  .key-help {
    --_padding: 0;
    --_card: transparent;
    --_edge: transparent;
  }
  @media (pointer: coarse) {
    .key-help {
      display: none;
    }
  }
  @container (min-width: 560px) {
    .in-lobby {
      --_card-width: 52em;
      --_lobby-height: 34em;
      --_qr: min(10em, 19cqw);
    }
    .in-lobby .scrolls {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
      column-gap: 1.6em;
    }
    .setup {
      grid-area: 1 / 2 / 3;
    }
    /* Both are in view here, and the terms stay put while people come. */
    .setup .people {
      order: 1;
    }
    .in-lobby .foot {
      grid-template-columns: 1fr 1fr;
      align-items: end;
      column-gap: 1.6em;
    }
    .in-lobby .tools {
      grid-area: 1 / 1;
    }
  }
`;
