import { quote } from '../../engine/options.js';
import type { Archive, Placement } from '../archive/archive.js';
import { checkSubmission } from '../checks/submission.js';
import { periodNotKept, periodOf } from '../periods.js';
import { refuse, unavailable } from '../refusal.js';
import { ResultHook } from '../result-hook.js';
import type { Settings } from '../settings.js';
import type { Contest } from '../tables/contest.js';
import { addressOf, bodyOf, type CallContext } from './call.js';
import type { Health } from './health.js';
import { RateLimit } from './rate-limit.js';

function sequenceOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^[1-9]\d{0,8}$/.test(text)
    ? Number(text)
    : refuse('request', `The sequence must be a whole number from 1, not ${quote(text)}.`);
}

function whyUnranked({ best }: Placement, period: string, contest: Contest): string {
  if (!contest.hasPeriod(period)) return periodNotKept(period);
  if (best !== null) return 'This table has one row a player, and this player has a better result.';
  return `The table is full at ${contest.keep} entries, and this result does not rank.`;
}

/** Gives what answers `POST /scores`. */
export function answerSubmissions(settings: Settings, archive: Archive, health: Health) {
  const { contest, categories, players, rateLimit, proxyHops, maxBody } = settings;
  const hook = new ResultHook(settings);
  const advice = proxyHops ? '' : ' Behind a proxy, --trust-proxy tells clients apart.';
  const writes = new RateLimit(rateLimit, {
    detail: 'Too many results have come from this address in the last minute.',
    cause: `Too many submissions from one address: --rate-limit allows ${rateLimit} a minute.${advice}`,
  });

  return async (context: CallContext): Promise<Response> => {
    const { req, env } = context;
    writes.count(addressOf(env, proxyHops));
    const body = await bodyOf(context, maxBody);
    const player = await players.identify(env.request, env.incoming);
    const now = new Date();
    const period = periodOf(req.query('period'), now);
    const sequence = sequenceOf(req.query('sequence'));
    const { score: checked, over } = checkSubmission(body, categories, now);

    const name = await players.listedName(player?.name || checked.entry.name, player);
    const score = { ...checked, entry: { ...checked.entry, name }, identity: player?.id, sequence };
    const placement = await health.watch(archive.submit({ score, period }), body.length).catch(unavailable);
    hook.tell(score, placement, over);

    const { entry, rank, best, isListed, replaced } = placement;
    const detail = rank === null ? whyUnranked(placement, period, contest) : undefined;
    const answer = { ...entry, rank, ...(contest.bestPerPlayer && { best }), detail };
    return context.json(answer, isListed && !replaced ? 201 : 200);
  };
}
