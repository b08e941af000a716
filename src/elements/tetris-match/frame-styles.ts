import { css } from 'lit';

export const frameStyles = css`
  .player0 {
    --_own: var(--_accent);
  }
  .player1 {
    --_own: light-dark(#b4380b, #ffa066);
  }
  .name {
    overflow: hidden;
    color: var(--_own);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player1 .attack {
    --_flight: calc(var(--_unit) * -6);
  }
  .bar {
    justify-self: center;
    width: min(100%, 560px);
    margin-top: 8px;
  }
  @container (max-width: 379px) {
    .bar {
      gap: 2px;
      font-size: 0.8em;
    }
  }
  @container (max-width: 279px) {
    .bar select {
      display: none;
    }
  }
`;
