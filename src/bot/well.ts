import type { Form } from '../engine/shapes.js';
import type { Stack } from '../engine/stack.js';
import type { Spin } from '../engine/state.js';

/** A stack without its colours, which a search has no use for. */
export type Well = Pick<Stack, 'columns' | 'filled'>;

/** Where a piece locks, by its leftmost column and lowest row. */
export interface Placement {
  readonly form: Form;
  readonly left: number;
  readonly bottom: number;
  readonly spin: Spin;
}

/** The well after a lock, and how many rows went. */
export function lockInto(well: Well, { form, left, bottom }: Placement): { well: Well; cleared: number } {
  const { columns } = well;
  const height = Math.max(well.filled.length, bottom + form.masks.length);
  const filled: number[] = [];
  for (let y = 0; y < height; y++) {
    let row = y < well.filled.length ? well.filled[y]! : 0;
    if (y >= bottom && y - bottom < form.masks.length) row |= form.masks[y - bottom]! << left;
    if (row !== (1 << columns) - 1) filled.push(row);
  }
  return { well: { columns, filled }, cleared: height - filled.length };
}

export function heightsOf({ columns, filled }: Well): number[] {
  const heights: number[] = [];
  for (let x = 0; x < columns; x++) {
    let height = filled.length;
    while (height && !((filled[height - 1]! >> x) & 1)) height--;
    heights.push(height);
  }
  return heights;
}
