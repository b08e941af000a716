/** Which pieces a puzzle deals. */
import { quote } from '../../engine/options.js';
import { RULE_SETS, type RulesName } from '../../engine/rules/index.js';
import type { Position } from '../../position/position.js';
import { quizIn, type Pieces } from '../../position/quiz.js';
import { isAmong } from '../../settings/readers.js';

/** The quiz that the solution starts under, or else the first page's. */
function quizOf({ pages, played }: Position): Pieces | undefined {
  return quizIn(played?.find(({ piece }) => piece)?.comment ?? '') ?? quizIn(pages[0].comment);
}

/** A quiz often lists only the first bag, and the solution goes on. One of its pieces may wait in the hold meanwhile. */
function lengthened({ held, queue }: Pieces, solved: string): Pieces {
  const further = [...queue, ...(held ?? '')].reduce((rest, shape) => rest.replace(shape, ''), solved);
  return { held, queue: queue + further };
}

function whyNoPieces({ pages, played }: Position): string {
  if (!played) return 'The puzzle has no pieces. Give it a queue, such as queue="TIO".';
  const page = pages.findIndex(({ piece }) => piece) + 1;
  if (!page)
    return 'The fumen is only a picture, with no pieces to play. Give the puzzle a queue and a goal.';
  return (
    `The fumen's first piece is on page ${page}, but no piece locks on the stack of page 1. ` +
    'Start the fumen at a page whose piece locks, or give the puzzle a queue and a goal.'
  );
}

/** The author's queue goes before a quiz, and a quiz before the solution's own order. It throws if they are bad. */
export function piecesIn(position: Position, typed: unknown, rules: RulesName, hold: boolean): Pieces {
  const given = String(typed ?? '')
    .normalize('NFKC')
    .replace(/[\s,\p{Cf}]/gu, '')
    .toUpperCase();
  const solved = position.played?.map(({ piece }) => piece?.shape ?? '').join('') ?? '';
  const quiz = given ? undefined : quizOf(position);
  const { held, queue } = quiz ? lengthened(quiz, solved) : { held: null, queue: given || solved };
  const all = queue + (held ?? '');
  const { shapes } = RULE_SETS[rules];
  const unknown = [...(all + solved)].find((letter) => !isAmong(shapes)(letter));
  if (unknown) throw new Error(`The rules ${rules} have no piece ${quote(unknown)}. Use ${shapes.join('')}.`);
  // Without the move, a quiz's held piece is still the last one.
  return hold ? { held, queue } : { held: null, queue: all };
}

/** The same for a puzzle, which cannot do without any. */
export function piecesOf(position: Position, typed: unknown, rules: RulesName, hold: boolean): Pieces {
  const pieces = piecesIn(position, typed, rules, hold);
  if (!pieces.queue && !pieces.held) throw new Error(whyNoPieces(position));
  return pieces;
}
