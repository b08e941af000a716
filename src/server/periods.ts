import { quote } from '../engine/options.js';
import { ALLOWED_PERIODS, kindOf, namePeriod, readPeriod } from '../scores/model/period.js';
import { refuse } from './refusal.js';
import type { Contest } from './tables/contest.js';

/** The name of the period that a request asks about. */
export function periodOf(typed: string | undefined, now: Date): string {
  const period =
    readPeriod(typed || 'all') ??
    refuse('request', `The period must be ${ALLOWED_PERIODS}, not ${quote(typed)}.`);
  return namePeriod(period, now.getTime());
}

export const periodNotKept = (period: string) => `This server keeps no table for a ${kindOf(period)}.`;

/** The table that a read asks for. Throws a `Refusal` for one that this server cannot list. */
export function tableOf(asked: { category?: string; period?: string }, contest: Contest, now: Date) {
  const { category = 'arcade' } = asked;
  if (category.includes('\0')) refuse('request', 'The category contains a null character.');
  const period = periodOf(asked.period, now);
  if (!contest.hasPeriod(period))
    refuse('period', `${periodNotKept(period)} --periods lists those that it does.`);
  // What is left of an expired period, for the all-time table's sake, would pass for its winners.
  return { category, period, hasExpired: contest.hasExpired(category, period) };
}
