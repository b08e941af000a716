import { css } from 'lit';

export const styles = css`
  .root {
    gap: 0;
  }
  .value {
    align-self: start;
    max-width: 100%;
    font-size: var(--_value-size, 20px);
  }
`;
