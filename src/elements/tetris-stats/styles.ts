import { css } from 'lit';

export const styles = css`
  /* The columns follow the panel's width alone, so a figure that grows moves no other. */
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_stat-gap, calc(8 * var(--_px))) calc(8 * var(--_px));
  }
  dl > div {
    display: var(--_major, flex);
    flex: 1;
    flex-direction: var(--_stat-flow, column);
    justify-content: var(--_stat-spread, start);
    align-items: var(--_stat-align, stretch);
    min-width: min(100%, var(--_stat-width, 4.6em));
  }
  dl > :is(.tetrises, .pieces, .pps, .kpp, .level:has(~ .finesse)) {
    display: var(--_minor, flex);
  }
  /* Its caption has longer words. */
  dl > .dig {
    min-width: min(100%, max(4.3em, var(--_stat-width, 4.6em)));
  }
  dl > :is(.level, .finesse) {
    display: var(--_level, var(--_major, flex));
  }
  /* Their captions are long. */
  dl > :is(.kpp, .finesse) {
    min-width: min(100%, max(5.6em, var(--_stat-width, 0px)));
  }
  .value {
    min-width: 0;
    font-size: var(--_value-size, 1.43em);
  }
  .race small {
    display: var(--_target-place, block);
    font-size: 0.55em;
  }
  .race {
    text-align: var(--_race-align, start);
  }
  dl > .score {
    --_value-size: var(--_score-size, 2em);
    display: flex;
    min-width: min(100%, var(--_score-width, 12em));
    flex-direction: column;
    align-items: stretch;
    text-align: start;
  }
`;
