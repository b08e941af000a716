import { LitElement } from 'lit';
import type { Strings } from '../../i18n/english.js';
import type { DiagramPage } from '../../position/position.js';
import { LazyBody } from '../base/lazy-body.js';
import { addStyles } from '../base/style-root.js';
import type { DiagramController } from './controller.js';
import { frameStyles } from './frame-styles.js';
import { renderOutline } from './outline.js';

/**
 * A picture of a position, for articles. Set its `width` in CSS to scale it.
 *
 * @tag tetris-diagram
 * @fires tetris-error - `{ code, message }`. The code is `diagram` for a position that cannot be read, `attribute` or `load`.
 * @csspart frame - The box around the figure.
 * @csspart well - The well's background and grid.
 * @csspart tile - One cell. Its `color` is the piece's colour.
 * @csspart tile-i - A tile in the colour of I.
 * @csspart tile-o - A tile in the colour of O.
 * @csspart tile-t - A tile in the colour of T.
 * @csspart tile-s - A tile in the colour of S.
 * @csspart tile-z - A tile in the colour of Z.
 * @csspart tile-j - A tile in the colour of J.
 * @csspart tile-l - A tile in the colour of L.
 * @csspart tile-filler - A tile of garbage, or an `X` of a stack.
 * @csspart highlight - A cell of the page's piece, or one with a lower-case letter.
 * @csspart quiz - The hold and the queue of a fumen's quiz.
 * @csspart label - The word over each of those.
 * @csspart caption - The caption.
 * @csspart steps - The step buttons, the slider and the page number.
 * @csspart button - A step button.
 * @csspart status - The lines that say what is wrong with the position.
 */
export class TetrisDiagram extends LitElement {
  static override properties = {
    stack: {},
    fumen: {},
    rows: {},
    theme: {},
    patterns: {},
    strings: {},
    page: { type: Number },
    caption: {},
    mirror: {},
  };

  /** Rows from top to bottom, 4–30 wide: `.` is empty, `X` or a shape's letter filled. Lower case highlights. */
  stack: string | readonly string[] | undefined;
  /** A fumen code, or a link that holds one. It goes before `stack`. */
  fumen: string | undefined;
  /** 1–60. By default the highest cell of any page, plus one, and at least 4. */
  rows: number | string | undefined;
  /** `auto`, `light`, `dark` or `page`. */
  theme: string | undefined;
  /** Gives each colour a pattern too. */
  patterns: boolean | string | undefined;
  /** Texts that replace the built-in ones. */
  strings: Partial<Strings> | string | undefined;
  /** The page on show, from 1. */
  page = 1;
  /** By default the page's comment. An empty one hides that, and its quiz. */
  caption: string | undefined;
  /** Swaps left with right, and so J with L, and S with Z. */
  mirror: boolean | string | undefined;

  readonly #lazy: LazyBody<DiagramController> = new LazyBody(this, async () => {
    const { DiagramController } = await import('./controller.js');
    return () => new DiagramController(this);
  });

  /** `{ stack, piece, comment }` for each page, as shown. Empty until loaded. */
  get pages(): readonly DiagramPage[] {
    return this.#lazy.body?.pages ?? [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // At each connection, since a move to another document drops the styles.
    if (this.shadowRoot) addStyles(this.shadowRoot, ...frameStyles);
  }

  protected override render(): unknown {
    return this.#lazy.body?.render() ?? renderOutline(this);
  }
}
