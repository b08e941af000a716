import { css } from 'lit';

export const resultStyles = css`
  .in-break,
  .in-final {
    --_card-width: 26em;
  }
  .in-final .title {
    --_size: 2em;
    color: var(--_accent);
  }
  /* Each list scrolls by itself, so that both are in view. */
  .card > .lists {
    display: grid;
    flex: 0 1 auto;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, auto);
    gap: 0.7em 1.6em;
    min-height: 5em;
    text-align: start;
  }
  .card .places {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .places ol {
    overflow: hidden auto;
    list-style: none;
    scrollbar-width: thin;
  }
  .places li {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.25em 0.5em;
    border-radius: calc(var(--_radius) * 0.6);
    white-space: nowrap;
  }
  /* The own row stays in view in a long list. */
  .places li.own {
    position: sticky;
    inset-block: 0;
    background: color-mix(in srgb, var(--_accent) 14%, var(--_panel));
  }
  .places .place {
    min-width: 2ch;
    color: var(--_muted);
    text-align: end;
  }
  .places .first .place {
    color: var(--_accent);
    font-weight: 700;
  }
  .card .places li > :not(bdi) {
    flex: none;
  }
  .places bdi + * {
    margin-inline-start: auto;
  }
  .places .points {
    min-width: 3ch;
    text-align: end;
  }
  /* The way in for latecomers, in one row. */
  .in-final .invitation {
    --_code: 1.3em;
    padding-top: 0.6em;
    border-top: 1px solid var(--_border);
  }
  .in-final :is(.qr, .address) {
    display: none;
  }
  .in-final .ways {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  @container (min-width: 560px) {
    .cover:has(.places + .places) {
      --_card-width: 44em;
    }
    .card > .lists {
      grid-auto-flow: column;
    }
  }
  /* The standings need the room more. */
  @container (max-height: 519px) {
    .in-final .card .field {
      display: none;
    }
  }
  /* A low box has the lists beside all the rest. */
  @container (min-width: 560px) and (max-height: 439px) {
    .cover.in-final {
      --_card-width: 44em;
    }
    .in-final .card {
      display: grid;
      grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr) 21em;
      column-gap: 1.4em;
    }
    .in-final .card > .lists {
      grid-area: 1 / 1 / 5;
    }
    .in-final .lists > .places + .places {
      display: none;
    }
  }
`;
