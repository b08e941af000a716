import type { GameState } from '../../engine/index.js';
import type { Replay } from '../../replay/format.js';
import { categoryOf } from './category.js';

export interface ScoreEntry {
  /** Random, made at Start. It is also the game's seed unless the page fixed one. */
  readonly id: string;
  readonly category: string;
  /** Empty for a player who gave none. */
  readonly name: string;
  readonly score: number;
  readonly lines: number;
  readonly tetrises: number;
  readonly level: number;
  /** Garbage rows cleared; only under a `dig` goal. */
  readonly dug?: number;
  readonly timeMs: number;
  /** ISO 8601, in UTC. */
  readonly date: string;
  /** Absent in a server's list, and where a store needed the room. */
  readonly replay?: Replay;
}

const NAME_GRAPHEMES = 24;
/** One grapheme can carry any number of marks; the longest real emoji has 15 code units. */
const GRAPHEME_CODE_UNITS = 32;

/** Embeddings, overrides and isolates. In a name they could reverse the score that follows it. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;

/** Trims a name and cuts it to 24 graphemes. Control characters and line breaks become spaces. */
export function cleanName(name: string): string {
  const text = name
    .replace(DIRECTION_CONTROLS, '')
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ')
    .trim();
  // Zero-width and filler characters alone would make a blank row.
  if (!/[^\s\p{DI}\p{Cf}\u2800]/u.test(text)) return '';
  if (text.length <= NAME_GRAPHEMES) return text;
  const graphemes = new Intl.Segmenter().segment(text.slice(0, NAME_GRAPHEMES * GRAPHEME_CODE_UNITS));
  return [...graphemes]
    .slice(0, NAME_GRAPHEMES)
    .map(({ segment }) => segment)
    .join('')
    .replace(/\p{Cs}/u, '')
    .trim();
}

export function entryOf(state: GameState, id: string, name: string, date: string): ScoreEntry {
  const { score, lines, tetrises, level, dug, timeMs } = state;
  const entry = {
    id,
    category: categoryOf(state.options, id),
    name,
    score,
    lines,
    tetrises,
    level,
    timeMs,
    date,
  };
  return state.setup.goal.garbageRows ? { ...entry, dug } : entry;
}

/** Whether stored or foreign data has all the fields of an entry. */
export function isEntry(value: unknown): value is ScoreEntry {
  const { id, category, name, date, score, lines, tetrises, level, timeMs } = (value ?? {}) as ScoreEntry;
  return (
    [id, category, name, date].every((text) => typeof text === 'string') &&
    [score, lines, tetrises, level, timeMs].every(Number.isFinite)
  );
}
