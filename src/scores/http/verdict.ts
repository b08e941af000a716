/** What a server's answer means. Ours says so by a `code`; for any other back end it is a guess. */
import type { Cause, Queued, Refused, Stored } from '../model/delivery.js';
import { cleanName, type ScoreEntry } from '../model/entry.js';
import type { Answer } from './request.js';
import { fieldsOf } from './score-list.js';

const CAUSES = new Map<unknown, Cause>([
  ['name', 'name'],
  ['sign-in', 'sign-in'],
  ['unranked', 'unranked'],
  ['category', 'unranked'],
  ['date', 'date'],
  ['period', 'period'],
  ['too-large', 'too-large'],
  ['banned', 'banned'],
  ['deleted', 'deleted'],
  ...['request', 'owner', 'duplicate', 'entry', 'replay'].map((code) => [code, 'other'] as const),
]);

/** The `detail` of these is about the server's flags, which mean nothing to a player. */
const FOR_THE_OWNER: unknown[] = ['category', 'date', 'period', 'too-large'];

export type Verdict = Stored | Refused | Queued;

/** Undefined where trying again later may help. */
export function causeOf({ status, code, isHtml }: Answer): Cause | undefined {
  if (status < 400 || status >= 500 || status === 408 || status === 429) return;
  if (CAUSES.has(code)) return CAUSES.get(code);
  if (status === 401) return 'sign-in';
  // It may not be the name, but that is all that a player can change.
  if (status === 422) return 'name';
  // A web page comes from a gateway or a firewall before the back end.
  if (isHtml) return;
  // A session or its token may have run out.
  return status === 403 ? 'sign-in' : 'other';
}

export const isFromOurServer = ({ code }: Answer): boolean => code === 'outdone' || CAUSES.has(code);

export const textForOwner = ({ code, fault }: Answer): string | undefined =>
  FOR_THE_OWNER.includes(code) ? fault : undefined;

/** Null is a server's word that the result does not rank. */
const isRank = (value: unknown): value is number | null =>
  value === null || (Number.isInteger(value) && Number(value) > 0);

export function verdictOf(answer: Answer, entry: ScoreEntry): Verdict {
  const { status, json, code, fault: message } = answer;
  if (!message || code === 'outdone') {
    const { rank, best, name } = fieldsOf(json);
    const listed = typeof name === 'string' ? cleanName(name) : entry.name;
    return {
      state: 'stored',
      rank: isRank(rank) ? rank : undefined,
      ...(isRank(best) && { best }),
      // Only a server that ranks is believed to mean an empty name. Another may answer with a blank record.
      name: isRank(rank) ? listed : listed || entry.name,
    };
  }
  const cause = causeOf(answer);
  if (cause) return { state: 'refused', cause, status, message };
  return { state: 'queued', durable: true, reason: status === 429 ? 'busy' : 'offline', message };
}
