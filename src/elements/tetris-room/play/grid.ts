export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How small wells fill a box. Lengths are in whole pixels. */
export interface Grid {
  readonly cell: number;
  /** The height of the line with the name. */
  readonly line: number;
  readonly gap: number;
  readonly across: number;
  /** How many of the wells have a place. */
  readonly shown: number;
}

const LARGEST_CELL = 96;

/** The largest cells at which all the wells fit. If even the `smallest` are too large, it shows fewer wells. */
export function gridFor(
  count: number,
  well: { columns: number; rows: number },
  box: Size,
  smallest: number,
): Grid {
  for (let cell = LARGEST_CELL; ; cell--) {
    const line = Math.round(Math.min(44, 9 + cell * 0.9));
    const gap = Math.min(32, cell + 1);
    const across = Math.floor((box.width + gap) / (cell * well.columns + gap));
    const down = Math.floor((box.height + gap) / (cell * well.rows + line + gap));
    const shown = Math.min(count, across * down);
    if (shown < count && cell > smallest) continue;
    // Eight wells stand four and four, also where six would fit in a row.
    return { cell, line, gap, shown, across: shown && Math.ceil(shown / Math.ceil(shown / across)) };
  }
}
