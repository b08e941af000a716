import { css } from 'lit';

export const styles = css`
  dl {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--_stat-gap, 8px) 12px;
  }
  dl > div {
    flex: 1 0 var(--_stat-width, 56px);
    max-width: 100%;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .value {
    font-size: var(--_value-size, 20px);
  }
  .score {
    flex-basis: var(--_score-width, 120px);
  }
  .score .value {
    font-size: var(--_score-size, 28px);
  }
`;
