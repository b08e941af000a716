import { quote } from '../../engine/options.js';
import { periodAt } from '../../scores/model/period.js';
import { TABLE_SIZE } from '../../scores/model/ranking.js';
import type { Archive } from '../archive/archive.js';
import { digest } from '../digest.js';
import { tableOf } from '../periods.js';
import { refuse, unavailable } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { CallContext } from './call.js';

const MOST_RANKS = 10;

export const withholdsReplays = ({ openReplays, categories }: Settings, category: string, now: Date) =>
  !openReplays && categories.isOpenToCopying(category, now);

/** Answers `GET /scores`. */
export async function answerList(
  context: CallContext,
  settings: Settings,
  archive: Archive,
): Promise<Response> {
  const { contest, categories } = settings;
  const { limit = String(TABLE_SIZE), ranks: asked, ...query } = context.req.query();
  if (!/^[1-9]\d*$/.test(limit))
    refuse('request', `The limit must be a whole number from 1, not ${quote(limit)}.`);
  const ids = asked ? asked.split(',', MOST_RANKS + 1) : [];
  if (ids.length > MOST_RANKS) refuse('request', `A list gives the ranks of at most ${MOST_RANKS} ids.`);
  const now = new Date();
  const { category, period, hasExpired } = tableOf(query, contest, now);

  const { entries, ranks } = hasExpired
    ? { entries: [], ranks: [] }
    : await archive
        .read(category, (table) => ({
          entries: table.list(period, Math.min(Number(limit), TABLE_SIZE)),
          ranks: ids.map((id) => table.rankOf(id, period)),
        }))
        .catch(unavailable);
  const body = JSON.stringify(entries);
  const closed = categories.whyClosed(category, now);
  const traits = {
    ...(period !== 'all' && { 'tetris-period': period }),
    ...(asked && { 'tetris-ranks': ids.map((_, index) => ranks[index] ?? '-').join() }),
    ...(contest.bestPerPlayer && { 'tetris-best-per-player': '1' }),
    ...(withholdsReplays(settings, category, now) && { 'tetris-replays': 'withheld' }),
    // Not a refusal, since a closed table can still be read.
    ...(closed && { 'tetris-closed': '1' }),
    ...(closed === 'date' && { 'tetris-today': periodAt('day', now.getTime()) }),
  };
  // A 304 cannot take a header away from a cached answer, so the traits count as content.
  const etag = `"${digest(JSON.stringify(traits) + body).slice(0, 32)}"`;
  const headers = { ...traits, etag, 'cache-control': 'no-cache' };
  // `includes` also finds it in a list, or made weak by a proxy that compresses.
  return context.req.header('if-none-match')?.includes(etag)
    ? context.body(null, 304, headers)
    : context.body(body, 200, { ...headers, 'content-type': 'application/json' });
}
