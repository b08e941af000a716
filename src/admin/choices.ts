import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dayOf } from '../scores/model/category.js';
import { kindOf } from '../scores/model/period.js';
import { periodText, tableText } from './texts.js';

const { compare } = new Intl.Collator('en', { numeric: true });
const partsOf = (category: string) => category.split(';').length;

/** Lasting tables come first, the plainest at the top. Daily ones follow, the latest first. */
export function sortTables(categories: readonly string[]): string[] {
  const day = (category: string) => dayOf(category) ?? '9999';
  return categories.toSorted((a, b) => compare(day(b), day(a)) || partsOf(a) - partsOf(b) || compare(a, b));
}

function renderOptions(values: string[], chosen: string, textOf: (value: string) => string): unknown {
  return repeat(
    values,
    (value) => value,
    (value) => html`<option value=${value} .selected=${value === chosen}>${textOf(value)}</option>`,
  );
}

const renderGroup = (label: string, ...options: Parameters<typeof renderOptions>) =>
  options[0].length ? html`<optgroup label=${label}>${renderOptions(...options)}</optgroup>` : nothing;

/** The choice stays in the list when its last entry has gone. */
const including = (chosen: string, values: readonly string[]) => [...new Set([...values, chosen])];

export function tableOptions(categories: readonly string[], chosen: string): TemplateResult {
  const all = sortTables(including(chosen, categories));
  const lasting = all.filter((category) => !dayOf(category));
  return html`${renderOptions(lasting, chosen, tableText)}
  ${renderGroup('Daily games', all.filter(dayOf), chosen, tableText)}`;
}

export function periodOptions(periods: readonly string[], chosen: string): TemplateResult {
  const ofKind = (kind: string) => including(chosen, periods).filter((period) => kindOf(period) === kind);
  return html`${renderOptions(['all'], chosen, periodText)}
  ${renderGroup('Months', ofKind('month'), chosen, periodText)}
  ${renderGroup('Weeks', ofKind('week'), chosen, periodText)}
  ${renderGroup('Days (UTC)', ofKind('day'), chosen, periodText)}`;
}
