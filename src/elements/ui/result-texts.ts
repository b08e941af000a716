import { html } from 'lit';
import type { Standing } from '../../game/results/standing.js';
import type { StringKey } from '../../i18n/english.js';
import type { Translator } from '../../i18n/translator.js';
import { nameRefusalOf, NO_BAN_REASON, type Cause, type NameRefusal } from '../../scores/model/delivery.js';
import { rowOf } from '../../scores/model/rows.js';
import { withNames } from './names.js';
import { periodText } from './table-texts.js';

export const HELD_TEXTS = { unsaved: 'rowUnsaved', pending: 'rowPending', device: 'rowDevice' } as const;

/** A server's own words for these are about its flags, or say no more than ours. */
const CAUSE_TEXTS: Partial<Record<Cause, StringKey>> = {
  unranked: 'unranked',
  date: 'wrongDate',
  period: 'noPeriod',
  'too-large': 'refused',
  deleted: 'deleted',
};

export function causeText(cause: Cause | undefined, words: Translator): string | undefined {
  const key = cause && CAUSE_TEXTS[cause];
  return key && words.text(key);
}

/** A store's own words, which are in English. */
export const quoted = (message: string | undefined): unknown => html`<bdi lang="en">${message}</bdi>`;

/** The admin's reason may be in any language. */
function banText(key: StringKey, message: string | undefined, words: Translator): unknown {
  return html`${words.text(key)} ${message !== NO_BAN_REASON ? html`<bdi>${message}</bdi>` : ''}`;
}

/** Why a store turned something down, if there are better words for it than the store's. */
export function refusalText(
  { cause, message }: { cause?: Cause; message?: string },
  words: Translator,
): unknown {
  return cause === 'banned' ? banText('banned', message, words) : causeText(cause, words);
}

export function nameRefusalText({ cause, message }: NameRefusal, words: Translator): unknown {
  return cause === 'banned' ? banText('nameBanned', message, words) : quoted(message);
}

/** Undefined for a result that is simply saved. */
function remarkOf(standing: Standing): StringKey | undefined {
  const { delivery, rank, standIn } = standing;
  const { held } = rowOf(standing);
  if (delivery.state === 'queued' && delivery.durable && delivery.reason === 'busy') return 'serverBusy';
  if (held) return HELD_TEXTS[held];
  return standIn ? 'earlierBest' : rank === null ? 'notRanked' : undefined;
}

function statusText(standing: Standing, words: Translator): string {
  const table = words.text(standing.shared ? 'sharedTable' : 'thisDevice');
  const remark = remarkOf(standing);
  const { name } = rowOf(standing);
  const status = words.text(remark ?? (name ? 'savedAs' : 'saved'), { name });
  const period = periodText(standing.period, words);
  const said = remark ? [table, period, status] : [words.text('savedIn', { status, table }), period];
  return said.filter(Boolean).join(' · ');
}

/** A result's rank in one store, and whether it is saved there. */
export function standingText(standing: Standing, words: Translator): unknown {
  const { delivery, standIn } = standing;
  // It is kept, and goes once its player has signed in.
  if (delivery.state === 'refused' && delivery.cause === 'sign-in')
    return html`${words.text('sharedTable')} · ${words.text('rowPending')}<br />
      ${quoted(delivery.message)}`;
  if (delivery.state === 'refused' && delivery.cause !== 'read-only')
    return refusalText(delivery, words) ?? html`${words.text('refused')} ${quoted(delivery.message)}`;
  const { rank } = standIn ?? standing;
  const nameRefused = nameRefusalOf(standing);
  return html`${rank && html`<b class="rank" part="rank">${words.text('rank', { rank })}</b>`}
  ${withNames(statusText(standing, words))}
  ${nameRefused && html`<br />${nameRefusalText(nameRefused, words)}`}`;
}
