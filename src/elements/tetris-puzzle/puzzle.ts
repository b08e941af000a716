import type { Action } from '../../engine/index.js';
import type { Strings } from '../../i18n/english.js';
import { holdPlace } from '../../page/placeholder.js';
import { LazyBody } from '../base/lazy-body.js';
import { ServiceElement } from '../base/service-element.js';
import type { PuzzleController } from './controller.js';

/**
 * A position to solve in place, without gravity or a score. Other panels can show it too, by `for`.
 *
 * @tag tetris-puzzle
 * @fires tetris-puzzle-over - `{ solved }`, at each ending.
 * @fires tetris-lock - A piece has locked.
 * @fires tetris-clear - Rows have cleared.
 * @fires tetris-error - `{ code, message }`. The code is `diagram` for a puzzle that cannot be played or solved, `attribute`, `action` or `load`.
 * @csspart frame - The box around the puzzle. The panels' own parts are passed on too.
 * @csspart title - The goal, in words.
 * @csspart result - The verdict.
 * @csspart button - Every button.
 * @csspart undo-button - Undo.
 * @csspart retry-button - Retry.
 * @csspart solution-button - Show solution.
 * @csspart steps - The step buttons and the slider of the solution.
 * @csspart keys - The line of help.
 * @csspart status - The lines that say what is wrong with the puzzle.
 */
export class TetrisPuzzle extends ServiceElement {
  static override properties = {
    stack: {},
    fumen: {},
    rows: {},
    theme: {},
    patterns: {},
    strings: {},
    queue: {},
    goal: {},
    hold: {},
    rules: {},
    keys: {},
  };

  /** Rows from top to bottom: `.` is empty, `X` or a shape's letter filled. It gives the width, 4–30. */
  stack: string | readonly string[] | undefined;
  /** A fumen code, or a link that holds one. It gives the stack, the pieces and the solution. */
  fumen: string | undefined;
  /** 4–40. By default the highest cell of the stack or the solution, plus 6. */
  rows: number | string | undefined;
  /** `auto`, `light`, `dark` or `page`. */
  theme: string | undefined;
  /** Gives each colour a pattern too. */
  patterns: boolean | string | undefined;
  /** Texts that replace the built-in ones. */
  strings: Partial<Strings> | string | undefined;
  /** All the pieces, in order, as in `TIO`. */
  queue: string | undefined;
  /** `perfect`, `lines:N`, `tspin:N` or `match`, which is the default with a fumen. */
  goal: string | undefined;
  /** `off` removes the move, its panel and its button. */
  hold: boolean | string | undefined;
  /** `modern` (the default), `arcade`, `squared` or `scatter`. */
  rules: string | undefined;
  /** Other keys, as on a game: `hold: KeyQ; left: KeyJ ArrowLeft`. */
  keys: string | undefined;

  readonly #lazy: LazyBody<PuzzleController> = new LazyBody(this, async () => {
    const { PuzzleController } = await import('./controller.js');
    return () => new PuzzleController(this, () => this.words);
  });

  /** Begins play, and moves the focus to the board. */
  start(): void {
    this.#call((puzzle) => puzzle.play('start'));
  }

  /** Makes a move. It needs no `start()`. */
  act(action: Action): void {
    this.#call(() => this.service.act(action));
  }

  /** Takes back a piece, also after an ending. */
  undo(): void {
    this.#call((puzzle) => puzzle.undo());
  }

  /** Goes back to the first position, and moves the focus to the board. */
  restart(): void {
    this.#call((puzzle) => puzzle.play('restart'));
  }

  /** A call waits for the code, and then for the position. */
  #call(work: (puzzle: PuzzleController) => void): void {
    this.#lazy.call((puzzle) => puzzle.whenLoaded(() => work(puzzle)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#lazy.body && this.ownerDocument === document) holdPlace(this);
  }

  protected override render(): unknown {
    return this.#lazy.body?.render();
  }
}
