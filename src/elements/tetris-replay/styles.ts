import { css } from 'lit';

export const styles = css`
  .frame {
    --_padding: 6px 8px;
    --_value-size: 16px;
    --_score-size: 20px;
    --_stat-gap: 3px;
    --_place-height: 32px;
    --_preview-width: 0;
    --_edge: transparent;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr) clamp(76px, 27cqw, 120px);
    gap: 8px;
    width: min(100%, var(--_well-shape) * 100cqh + 120px);
    min-width: min(100%, 340px);
    padding: 8px;
  }
  /* It has the focus only so that the keys are heard. */
  .frame:focus-visible {
    outline: 1px solid var(--_border);
    outline-offset: -1px;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    overflow: hidden;
  }
  tetris-preview {
    flex-shrink: 100;
  }
  tetris-clock {
    flex: none;
  }
  .bar {
    grid-column: 1 / -1;
  }
  .failure {
    grid-column: 1 / -1;
    margin: 0;
    text-align: center;
  }
  .tools {
    gap: 6px;
  }
  .tools > .middle {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
  .middle button {
    padding: 0 0.5em;
  }
  .practice {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
  }
  .practice tetris-game {
    height: 100%;
  }
  .way-back {
    place-self: start;
    min-width: var(--_target, 2.43em);
  }
  .notice button {
    margin-top: 12px;
  }
  .notice {
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
    padding: 16px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notice bdi {
    display: block;
    margin-top: 4px;
  }
  @container (max-height: 400px) {
    .frame {
      --_stat-width: 36px;
      grid-template-columns: minmax(0, 1fr) 150px;
    }
    tetris-preview {
      display: none;
    }
  }
  /* A phone on its side: the well has the whole height, and the controls are beside it. */
  @container ((max-height: 299px) and (min-width: 360px)) or ((max-height: 400px) and (min-width: 560px)) {
    .frame {
      --_score-width: 5em;
      grid-template-columns: min(40%, var(--_well-shape) * 100cqh) minmax(0, 1fr);
      width: min(100%, 560px);
      padding: 4px 8px;
    }
    tetris-board {
      grid-row: 1 / -1;
    }
    .bar {
      grid-column: 2;
    }
    .practice {
      grid-template: minmax(0, 1fr) / min-content minmax(0, 1fr);
    }
    .way-back span {
      display: none;
    }
  }
`;
