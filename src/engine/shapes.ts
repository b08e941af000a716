/** The width of a well unless its options say otherwise. */
export const COLUMNS = 10;
export const HIDDEN_ROWS = 20;

/** A shape's place in this list is also its usual colour. */
export const SHAPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export const FILLER_COLOUR = 7;

export type Shape = (typeof SHAPES)[number];
export type Cell = readonly [x: number, y: number];

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** A shape in one rotation, measured from the bottom left corner of its box. */
export interface Form extends Bounds {
  readonly shape: Shape;
  readonly rotation: number;
  /** Sorted by y, then x. */
  readonly cells: readonly Cell[];
  /** A bit mask for each row from `bottom` up, where bit 0 is the column `left`. */
  readonly masks: readonly number[];
}

const BOXES: Record<Shape, string> = {
  I: '..../XXXX/..../....',
  O: 'XX/XX',
  T: '.X./XXX/...',
  S: '.XX/XX./...',
  Z: 'XX./.XX/...',
  J: 'X../XXX/...',
  L: '..X/XXX/...',
};

function measure(shape: Shape, rotation: number, cells: Cell[]): Form {
  cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const left = Math.min(...xs);
  const bottom = Math.min(...ys);
  const masks: number[] = [];
  for (const [x, y] of cells) masks[y - bottom] = (masks[y - bottom] ?? 0) | (1 << (x - left));
  return { shape, rotation, cells, masks, left, right: Math.max(...xs), bottom, top: Math.max(...ys) };
}

function rotations(shape: Shape): Form[] {
  const box = BOXES[shape].split('/').reverse();
  let cells = box.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === 'X' ? [[x, y]] : [])));
  return [0, 1, 2, 3].map((rotation) => {
    const form = measure(shape, rotation, cells);
    cells = cells.map(([x, y]) => [y, box.length - 1 - x]);
    return form;
  });
}

const FORMS = SHAPES.map(rotations);

export function formOf(shape: Shape, rotation: number): Form {
  return FORMS[SHAPES.indexOf(shape)]![rotation & 3]!;
}
