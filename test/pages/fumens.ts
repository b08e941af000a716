// Fumens for tests, made by the library's encoder.
import { encoder, Field } from 'tetris-fumen';

export const encode = encoder.encode;
/** From rows such as `XXX...XXXX`, top to bottom. */
export const field = (...rows: string[]) => Field.create(rows.join('').replaceAll('.', '_'));
export const piece = (type, rotation, x: number, y: number) => ({ operation: { type, rotation, x, y } });

/** Long enough to have `?` line breaks, and with a `+` in it. */
export const THREE_PAGES = encode([
  {
    field: field('XXX....XXX'),
    ...piece('I', 'spawn', 4, 0),
    comment: '<img src=x onerror=alert(1)> 日本語',
  },
  { ...piece('J', 'spawn', 1, 0), comment: 'Second t' },
  { comment: '' },
]);
