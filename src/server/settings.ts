import { quote } from '../engine/options.js';
import { readAdminToken } from './admin/token.js';
import { Categories, DEFAULT_CATEGORIES } from './checks/categories.js';
import { Players } from './checks/players.js';
import { originOf } from './http/origins.js';
import {
  checkWhole,
  DEFAULTS,
  MOST_PROXY_HOPS,
  unknownOptionWarnings,
  type ScoreboardOptions,
} from './options.js';
import { Contest } from './tables/contest.js';

/** The options, checked and with their defaults. */
export type Settings = ReturnType<typeof readSettings>;

function checkTypes(options: ScoreboardOptions): void {
  const check = (name: keyof ScoreboardOptions, kind: string, isRight: (value: unknown) => boolean) => {
    if (options[name] === undefined || isRight(options[name])) return;
    throw new TypeError(`${name} must be ${kind}, not ${quote(options[name])}.`);
  };
  for (const name of ['identify', 'checkName', 'onResult', 'log'] as const)
    check(name, 'a function', (value) => typeof value === 'function');
  for (const name of ['origins', 'categories', 'allowNames'] as const)
    check(
      name,
      'a list of texts',
      (list) => Array.isArray(list) && list.every((item) => typeof item === 'string'),
    );
  for (const name of ['rateLimit', 'maxBody'] as const)
    check(name, 'a number from 1', (value) => Number(value) >= 1);
  check(
    'basePath',
    'a path such as "/api/tetris"',
    (path) => typeof path === 'string' && !/[?#]|\/\//.test(path),
  );
}

/** Throws if an option is wrong. */
export function readSettings(options: ScoreboardOptions) {
  checkTypes(options);
  const { data, database, trustProxy, proxyHops = 1, basePath = '', log = console.log } = options;
  if (data !== undefined && database !== undefined)
    throw new Error('Give either data or database, not both.');
  if (data === '') throw new Error('The data folder has an empty name.');
  if (options.redis !== undefined && !options.rooms)
    throw new Error('--redis keeps rooms, so it needs --rooms.');
  checkWhole('proxyHops', proxyHops, MOST_PROXY_HOPS);
  for (const warning of unknownOptionWarnings(options)) log(warning);
  if (options.proxyHops && !trustProxy) log('--proxy-hops is ignored without --trust-proxy.');
  return {
    contest: new Contest(options),
    categories: new Categories(options.categories ?? DEFAULT_CATEGORIES),
    players: new Players(options),
    origins: options.origins?.map(originOf),
    adminToken: readAdminToken(options.adminToken),
    /** 0 where `X-Forwarded-For` is not believed. */
    proxyHops: trustProxy ? proxyHops : 0,
    /** Empty, or with a slash at its start and none at its end, as a URL spells it. */
    basePath: new URL(basePath, 'http://host').pathname.replace(/\/$/, ''),
    rateLimit: options.rateLimit ?? DEFAULTS.rateLimit,
    maxBody: options.maxBody ?? DEFAULTS.maxBody,
    openReplays: !!options.openReplays,
    rooms: !!options.rooms,
    onResult: options.onResult,
    log,
  };
}
