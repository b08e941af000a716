import { css } from 'lit';

export const styles = css`
  .room {
    position: relative;
    flex: 1 1 7em;
    min-height: 0;
    contain: size layout;
    contain-intrinsic-width: 200px;
  }
`;
