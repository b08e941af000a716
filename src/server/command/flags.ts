import { parseArgs } from 'node:util';
import { quote } from '../../engine/options.js';
import { MOST_KEPT, MOST_PROXY_HOPS, MOST_RETAINED_DAYS, type ScoreboardOptions } from '../options.js';

export interface Flags {
  readonly help: boolean;
  readonly port: number;
  /** Undefined for all addresses. */
  readonly host?: string;
  readonly options: ScoreboardOptions;
  /** About variables that have no effect. */
  readonly warnings: string[];
}

type Environment = Record<string, string | undefined>;

const TEXT = { type: 'string' } as const;
const LIST = { type: 'string', multiple: true } as const;
const SWITCH = { type: 'boolean' } as const;

/** The flags that a variable can stand for. */
const FLAGS = {
  port: TEXT,
  host: TEXT,
  data: TEXT,
  database: TEXT,
  origin: LIST,
  categories: LIST,
  keep: TEXT,
  periods: LIST,
  'best-per-player': SWITCH,
  'name-filter': SWITCH,
  'allow-names': LIST,
  'open-replays': SWITCH,
  'retain-days': TEXT,
  rooms: SWITCH,
  redis: TEXT,
  'rate-limit': TEXT,
  'max-body': TEXT,
  'trust-proxy': SWITCH,
  'proxy-hops': TEXT,
};

type Flag = keyof typeof FLAGS;

/** Hosting platforms set these themselves. */
const PLATFORM_VARIABLES: Partial<Record<Flag, string>> = {
  port: 'PORT',
  database: 'DATABASE_URL',
  redis: 'REDIS_URL',
};

const variableOf = (flag: Flag) =>
  PLATFORM_VARIABLES[flag] ?? `TETRIS_${flag.toUpperCase().replaceAll('-', '_')}`;
const VARIABLES = (Object.keys(FLAGS) as Flag[]).map(variableOf);

function warningsAbout(environment: Environment, isRead: boolean): string[] {
  const set = Object.keys(environment).filter((name) => environment[name] && name !== 'TETRIS_ADMIN_TOKEN');
  const unused = set.filter((name) =>
    isRead ? /^TETRIS_/.test(name) && !VARIABLES.includes(name) : VARIABLES.includes(name),
  );
  if (unused.length === 0) return [];
  return [
    `Set but unused, ${isRead ? 'since no flag has that name' : 'without --from-env'}: ${unused.join(', ')}.`,
  ];
}

/** Each flag's text, from the command line or else the environment. An error names the one that it came from. */
class Given {
  constructor(
    private readonly flags: Partial<Record<Flag, string | string[] | boolean>>,
    private readonly environment: Environment,
  ) {}

  /** A repeated flag has commas between its texts. An empty variable counts as unset. */
  text(flag: Flag): string | undefined {
    return this.flags[flag]?.toString() ?? (this.environment[variableOf(flag)]?.trim() || undefined);
  }

  number(flag: Flag, least: number, most = 1e9): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    this.#fail(flag, `must be a whole number from ${least} to ${most}, not ${quote(text)}`);
  }

  list(flag: Flag): string[] | undefined {
    const items = this.text(flag)
      ?.split(',')
      .map((item) => item.trim())
      .filter(Boolean);
    return items?.length === 0 ? this.#fail(flag, 'lists nothing') : items;
  }

  isOn(flag: Flag): boolean {
    const text = this.text(flag) ?? 'false';
    if (/^(true|1|yes|on)$/i.test(text)) return true;
    if (/^(false|0|no|off)$/i.test(text)) return false;
    this.#fail(flag, `must be true or false, not ${quote(text)}`);
  }

  #fail(flag: Flag, fault: string): never {
    throw new Error(`${flag in this.flags ? `--${flag}` : variableOf(flag)} ${fault}.`);
  }
}

export function readFlags(args: string[], environment: Environment = {}): Flags {
  const { values } = parseArgs({
    args,
    options: { ...FLAGS, 'from-env': SWITCH, help: { ...SWITCH, short: 'h' } },
  });
  const { help = false, 'from-env': fromEnv = false, ...flags } = values;
  const given = new Given(flags, fromEnv ? environment : {});
  // Either of these flags wins over both of their variables.
  const storage = 'data' in flags || 'database' in flags ? new Given(flags, {}) : given;
  // An unset shell variable would otherwise open the server to every network.
  if (flags.host === '') throw new Error('--host is empty.');
  const rooms = given.isOn('rooms');
  return {
    help,
    port: given.number('port', 0, 65535) ?? 8787,
    host: given.text('host') ?? (fromEnv ? undefined : '127.0.0.1'),
    warnings: warningsAbout(environment, fromEnv),
    options: {
      data: storage.text('data'),
      database: storage.text('database'),
      origins: given.list('origin'),
      categories: given.list('categories'),
      keep: given.number('keep', 1, MOST_KEPT),
      // `createScoreboard` checks the items.
      periods: given.list('periods') as ScoreboardOptions['periods'],
      bestPerPlayer: given.isOn('best-per-player'),
      nameFilter: given.isOn('name-filter'),
      allowNames: given.list('allow-names'),
      openReplays: given.isOn('open-replays'),
      retainDays: given.number('retain-days', 1, MOST_RETAINED_DAYS),
      rooms,
      // A platform may set REDIS_URL for another program.
      redis: rooms ? given.text('redis') : flags.redis,
      rateLimit: given.number('rate-limit', 1),
      maxBody: given.number('max-body', 1),
      trustProxy: given.isOn('trust-proxy'),
      proxyHops: given.number('proxy-hops', 1, MOST_PROXY_HOPS),
      adminToken: environment.TETRIS_ADMIN_TOKEN,
    },
  };
}
