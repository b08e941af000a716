import { css, html, nothing } from 'lit';
import { formOf, SHAPES, type Shape } from '../../engine/shapes.js';
import type { Translator } from '../../i18n/translator.js';
import type { Pieces } from '../../position/quiz.js';
import { tileClass, tilePart } from '../../well/tiles.js';

/** One bag. More would be too small to read. */
const MAX_SHOWN = 7;

export const quizStyles = css`
  .quiz {
    --_mini: max(1px, round(down, 100cqw / 38, 1px));
    display: flex;
    gap: calc(var(--_mini) * 2);
    padding: 6px min(8px, 3cqw) 0;
    overflow: hidden;
  }
  .quiz .label {
    display: block;
    font-size: clamp(8px, 4.5cqw, 14px);
    white-space: nowrap;
  }
  .pieces {
    display: flex;
    gap: var(--_mini);
    min-width: calc(var(--_mini) * 4);
    height: calc(var(--_mini) * 2 + 2px);
  }
  /* Its box is the piece's bottom left cell. */
  .mini {
    position: relative;
    flex: none;
    align-self: end;
    width: var(--_mini);
    height: var(--_mini);
    margin-right: calc(var(--_mini) * var(--_further));
  }
`;

function renderPiece(shape: Shape): unknown {
  const { cells, left, right, bottom } = formOf(shape, 0);
  const colour = SHAPES.indexOf(shape);
  const classes = cells.map(([x, y]) => tileClass(colour, [x - left, y - bottom]));
  return html`<div class="mini" .style=${`--_further:${right - left}`}>
    ${classes.map((name) => html`<i class=${name} part=${tilePart(colour)}></i>`)}
  </div>`;
}

/** A quiz's hold and queue. A page without one keeps their room, so that a step moves nothing. */
export function renderQuiz(pieces: Pieces | null, words: Translator): unknown {
  const group = (label: string, letters: string) => {
    const shapes = [...letters] as Shape[];
    return html`<div role="img" aria-label="${label}: ${shapes.join(', ') || words.text('nothing')}">
      <span class="label" part="label">${label}</span>
      <div class="pieces">${shapes.slice(0, MAX_SHOWN).map(renderPiece)}</div>
    </div>`;
  };
  return html`<div
    class="quiz ${pieces ? '' : 'outline'}"
    part=${pieces ? 'quiz' : nothing}
    lang=${words.language}
    dir="ltr"
  >
    ${group(words.text('held'), pieces?.held ?? '')} ${group(words.text('next'), pieces?.queue ?? '')}
  </div>`;
}
