import { css } from 'lit';

/** For what `drawing.ts` and `steps.ts` render, which a puzzle shows too. */
export const drawingStyles = css`
  .origin {
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--_cell);
    height: var(--_cell);
  }
  .fault {
    padding: 10px 12px;
    color: var(--_muted);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .fault > * {
    display: block;
  }
  .fault b {
    color: var(--_text);
  }
  .steps {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .steps button {
    flex: none;
    background: none;
  }
  .steps [aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
  .steps input {
    flex: 1;
    width: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: linear-gradient(90deg, var(--_accent) var(--_done), var(--_border) 0) center / 100% 3px
      no-repeat;
    appearance: none;
    cursor: pointer;
  }
  .steps ::-webkit-slider-thumb {
    width: 13px;
    height: 13px;
    border: 0;
    border-radius: 50%;
    background: var(--_accent);
    appearance: none;
  }
  .steps ::-moz-range-thumb {
    width: 13px;
    height: 13px;
    border: 0;
    background: var(--_accent);
  }
  .count {
    margin-left: 6px;
    color: var(--_muted);
    font-size: 12px;
    text-align: center;
  }
  @media (forced-colors: active) {
    .steps input {
      appearance: auto;
    }
  }
`;
