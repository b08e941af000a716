import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 100%;
    max-height: 100%;
  }
  .root {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
    contain-intrinsic-size: 420px min(640px, 100svh - 16px);
  }
`;
