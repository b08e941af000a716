import { css } from 'lit';

export const styles = css`
  .box {
    --_width: 420px;
  }
`;
