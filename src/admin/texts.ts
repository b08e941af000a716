import { html, type TemplateResult } from 'lit';
import { tableName } from '../elements/ui/table-texts.js';
import { english } from '../i18n/english.js';
import { Translator } from '../i18n/translator.js';
import { dayOf, goalOf } from '../scores/model/category.js';
import { cleanName, type ScoreEntry } from '../scores/model/entry.js';
import { DAY_MS, kindOf, timeIn } from '../scores/model/period.js';

const words = new Translator('en', english);

/** Periods and daily games go by UTC. */
const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const MOMENT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** A formatter throws at what is not a date. */
const formatted = (format: Intl.DateTimeFormat, date: string, ms = Date.parse(date)) =>
  Number.isNaN(ms) ? date : format.format(ms);

export const numberText = (value: number): string => words.number(value);

export const countText = (count: number, one: string, many = `${one}s`): string =>
  `${numberText(count)} ${count === 1 ? one : many}`;

/** In the moderator's time zone. */
export const dateText = (date: string): string => formatted(MOMENT, date);

/** As in "Modern · 40 lines" or "Jan 31, 2027 · Arcade". A day comes first, since a narrow list cuts the end. */
export function tableText(category: string): string {
  const day = dayOf(category);
  const [seedPart = '', seed] = /;seed=([^;]*)/.exec(category) ?? [];
  return [
    day && formatted(DAY, day),
    /^arcade(;|$)/.test(category) && words.text('arcade'),
    tableName(category.replace(seedPart, ''), 'all', words),
    seed && !day && `Seed ${seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function periodText(period: string): string {
  const [kind, ms] = [kindOf(period), timeIn(period)];
  if (!kind) return 'All time';
  if (kind !== 'week') return formatted(kind === 'day' ? DAY : MONTH, period);
  return `Week of ${formatted(DAY, period, ms - ((new Date(ms).getUTCDay() + 6) % 7) * DAY_MS)}`;
}

/** What the entry is ranked by. */
export const resultText = ({ category, score, timeMs }: ScoreEntry): string =>
  goalOf(category).racesTo ? words.time(timeMs, true) : countText(score, 'point');

/** The figures that it is not ranked by. */
export function figuresText({ category, score, lines, level, timeMs }: ScoreEntry): string {
  const other = goalOf(category).racesTo ? countText(score, 'point') : words.time(timeMs);
  return `${countText(lines, 'line')} · Level ${level} · ${other}`;
}

export const nameText = (name: string): string => (cleanName(name) ? name : words.text('noName'));

/** What a player or a host wrote. It moves nothing around it, and a page translator leaves it alone. */
export const verbatim = (text: string): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

export const renderName = (name: string): TemplateResult =>
  cleanName(name) ? verbatim(name) : html`<i>${nameText(name)}</i>`;
