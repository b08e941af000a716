import { css } from 'lit';

export const styles = css`
  .root {
    flex-direction: var(--_stat-flow, column);
    justify-content: var(--_stat-spread, start);
    align-items: var(--_stat-align, stretch);
    gap: 0 calc(4 * var(--_px));
  }
  .value {
    min-width: 0;
    font-size: var(--_value-size, 1.43em);
  }
`;
