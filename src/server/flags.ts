import { parseArgs } from 'node:util';
import { quote } from '../engine/options.js';
import { DEFAULTS, MOST_KEPT, MOST_RETAINED_DAYS, type ScoreboardOptions } from './options.js';

export const HELP = `Usage: tetris-scoreboard [options]

Serves shared Tetris scores at /scores, and checks each one by playing its replay.

  --port N           8787 by default; 0 takes a free one
  --host ADDRESS     127.0.0.1 by default; 0.0.0.0 serves other machines too
  --data DIR         the folder for the scores; ${DEFAULTS.data} by default
  --database URL     postgres://… instead of a folder; needs the package pg
  --origin LIST      the origins whose pages may use it; any by default
  --categories LIST  the tables that it keeps, as in "arcade,modern;goal=lines:40;seed=daily";
                     by default each rule set endless, lines:40, seconds:120, dig:10 and dig:18,
                     at any starting level, with a fresh or a daily seed
  --keep N           entries kept for each table and period; ${DEFAULTS.keep} by default, up to ${MOST_KEPT}
  --periods LIST     any of day, week and month: tables beside the all-time one
  --best-per-player  list and rank only each player's best entry
  --name-filter      refuse rude English names
  --retain-days N    delete daily tables and periods that ended more than N days ago
  --rate-limit N     submissions a minute from one client; ${DEFAULTS.rateLimit} by default
  --max-body BYTES   the largest submission; ${DEFAULTS.maxBody} by default
  --trust-proxy      take the client's address from the end of X-Forwarded-For
  -h, --help         show this

A LIST has commas between its items, or the flag is repeated.
The environment variable TETRIS_ADMIN_TOKEN turns on DELETE /scores/:id, for that bearer token.`;

export interface Flags {
  readonly help: boolean;
  readonly port: number;
  readonly host: string;
  readonly options: ScoreboardOptions;
}

function wholeNumber(flag: string, text: string, least: number, most = 1e9): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

function listOf(flag: string, texts?: string[]): string[] | undefined {
  const items = texts?.flatMap((text) => text.split(',').map((item) => item.trim())).filter(Boolean);
  if (items?.length === 0) throw new Error(`--${flag} lists nothing.`);
  return items;
}

export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '8787' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string' },
      database: { type: 'string' },
      origin: { type: 'string', multiple: true },
      categories: { type: 'string', multiple: true },
      keep: { type: 'string', default: String(DEFAULTS.keep) },
      periods: { type: 'string', multiple: true },
      'best-per-player': { type: 'boolean' },
      'name-filter': { type: 'boolean' },
      'retain-days': { type: 'string' },
      'rate-limit': { type: 'string', default: String(DEFAULTS.rateLimit) },
      'max-body': { type: 'string', default: String(DEFAULTS.maxBody) },
      'trust-proxy': { type: 'boolean' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  // An unset shell variable would otherwise open the server to every network.
  if (!values.host) throw new Error('--host is empty.');
  const days = values['retain-days'];
  return {
    help: values.help,
    port: wholeNumber('port', values.port, 0, 65535),
    host: values.host,
    options: {
      data: values.data,
      database: values.database,
      origins: listOf('origin', values.origin),
      categories: listOf('categories', values.categories),
      keep: wholeNumber('keep', values.keep, 1, MOST_KEPT),
      // `createScoreboard` checks the items.
      periods: listOf('periods', values.periods) as ScoreboardOptions['periods'],
      bestPerPlayer: values['best-per-player'],
      nameFilter: values['name-filter'],
      retainDays: days === undefined ? undefined : wholeNumber('retain-days', days, 1, MOST_RETAINED_DAYS),
      rateLimit: wholeNumber('rate-limit', values['rate-limit'], 1),
      maxBody: wholeNumber('max-body', values['max-body'], 1),
      trustProxy: values['trust-proxy'],
    },
  };
}
