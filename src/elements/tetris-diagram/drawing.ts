/** A position in tiles and in words. Both take `letters[y][x]` from the floor up. */
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';

type Letters = readonly (readonly string[])[];

/** A letter's place here is its colour. */
export const COLOURS = 'IOTSZJLX';

const isHighlighted = (letter: string) => letter !== letter.toUpperCase();

function renderTile(letter: string, x: number, y: number): unknown {
  if (letter === '.') return nothing;
  const highlight = isHighlighted(letter) ? ' highlight' : '';
  return html`<i
    class="tile c${COLOURS.indexOf(letter.toUpperCase())}${highlight}"
    part="tile${highlight}"
    .style=${`left:${x * 100}%;bottom:${y * 100}%`}
  ></i>`;
}

/** The tiles, for a box whose bottom left corner is the well's. */
export function renderTiles(letters: Letters): unknown {
  return html`<div class="origin palette1">
    ${letters.map((row, y) => row.map((letter, x) => renderTile(letter, x, y)))}
  </div>`;
}

function describeRun(run: string, words: Translator): string {
  const letter = run[0]!.toUpperCase();
  const kind = letter === '.' ? words.text('empty') : letter === 'X' ? words.text('filled') : letter;
  return `${words.number(run.length)} ${kind}${isHighlighted(run) ? ` ${words.text('marked')}` : ''}`;
}

/** Each row from the top down, and from left to right, as in "Row 2: 3 J, 1 empty, 6 filled". */
export function describe(letters: Letters, words: Translator): string {
  const rows = letters.map((row, y) => {
    const runs = row.join('').match(/(.)\1*/g)!;
    return words.text('rowCells', {
      row: y + 1,
      cells: runs.map((run) => describeRun(run, words)).join(', '),
    });
  });
  return rows.reverse().join('. ') || words.text('empty');
}

/** Says in place why there is no picture. Causes are for the page's author, and in English. */
export function renderFault(cause: string, words: Translator): unknown {
  return html`<p class="fault" part="status">
    <b>${words.text('badPosition')}</b> <span lang="en" dir="ltr">${cause}</span>
  </p>`;
}
