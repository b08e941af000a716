import { css } from 'lit';

export const styles = css`
  .root {
    gap: 0;
  }
  /* In a wide font such as Verdana the time takes 5.1em, which has to fit a layout's side. */
  .value {
    align-self: start;
    font-size: min(var(--_value-size, 20px), (var(--_side, 200px) - 16px) / 5.1);
  }
`;
