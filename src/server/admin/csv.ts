import type { RankedEntry } from '../../scores/model/moderation.js';

const COLUMNS = ['rank', 'name', 'identity', 'score', 'lines', 'level', 'timeMs', 'date', 'id'] as const;

/** Where a cell could begin a formula: at the start, or after a semicolon, at which some locales split a line. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a spreadsheet from running a formula. */
function cellOf(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(FORMULA_START, "'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As RFC 4180 has it. The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(entries: readonly RankedEntry[]): string {
  const rows = entries.map((entry) => COLUMNS.map((column) => cellOf(entry[column])));
  return `\uFEFF${[COLUMNS, ...rows].map((cells) => `${cells.join()}\r\n`).join('')}`;
}
