import { css } from 'lit';
import { ROOMY } from './box-size.js';

const ownColumn = css`
  --_rival-width: clamp(
    56px,
    var(--_free) - (var(--_before) + var(--_after)) * var(--_least-side, 12.5em),
    0.7 * var(--_tallest)
  );
  --_rival-track: calc(var(--_rival-width) + var(--_gap));
  --_rival-foot: 0px;
  & tetris-rival {
    grid-area: rival;
    height: 100%;
  }
`;

/** The rival's place: a column beside the well where there is room, and otherwise the foot of the side. */
export const rivalStyles = css`
  .box:has(.rivalled) {
    --_rival-margin: 190px;
  }
  .rivalled {
    --_rival-foot: min(0.28 * var(--_height), 14em);
  }
  tetris-rival {
    grid-area: second;
    align-self: end;
    height: calc(var(--_rival-foot) - var(--_gap));
    margin-inline-start: var(--_gap);
  }
  .rivalled:not(.sided) {
    ${ownColumn}
  }
  @container box ((min-width: 400px) and (min-aspect-ratio: 2 / 3)) or ((min-width: ${ROOMY.width}px) and (max-height: 1099px)) {
    .rivalled {
      ${ownColumn}
    }
  }
`;
