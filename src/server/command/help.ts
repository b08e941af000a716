import { DEFAULTS, MOST_KEPT } from '../options.js';

export const HELP = `Usage: tetris-scoreboard [options]

Serves shared Tetris scores at /scores, and checks each one by playing its replay.

  --port N           8787 by default; 0 takes a free one
  --host ADDRESS     127.0.0.1 by default; 0.0.0.0 serves other machines too
  --data DIR         the folder for the scores; ${DEFAULTS.data} by default
  --database URL     postgres://… instead of a folder; needs the package pg
  --origin LIST      the origins whose pages may use it; by default any for scores,
                     and only its own for rooms
  --categories LIST  the tables that it keeps, as in "arcade,modern;goal=lines:40;seed=daily";
                     by default each rule set endless, lines:40, seconds:120, dig:10 and dig:18,
                     at any starting level, with a fresh or a daily seed
  --keep N           entries kept for each table and period; ${DEFAULTS.keep} by default, up to ${MOST_KEPT}
  --periods LIST     any of day, week and month: tables beside the all-time one
  --best-per-player  list and rank only each player's best entry
  --name-filter      refuse rude English names
  --allow-names LIST words that the name filter lets through
  --open-replays     serve the replays of a shared seed while its table takes results
  --retain-days N    delete daily tables and periods that ended more than N days ago
  --rooms            serve rooms for <tetris-room> at /rooms
  --redis URL        with --rooms, redis://… through which several instances share them;
                     needs the package @redis/client
  --rate-limit N     submissions a minute from one client; ${DEFAULTS.rateLimit} by default
  --max-body BYTES   the largest submission; ${DEFAULTS.maxBody} by default
  --trust-proxy      take the client's address from X-Forwarded-For
  --proxy-hops N     with --trust-proxy, how many proxies stand in front; 1 by default
  --from-env         read PORT, DATABASE_URL, REDIS_URL, and TETRIS_KEEP and so on for every
                     other flag, and listen on all addresses; a flag wins
  -h, --help         show this

A LIST has commas between its items, or the flag is repeated.
The environment variable TETRIS_ADMIN_TOKEN turns on the admin page at /scores-admin.
It needs at least 16 characters.`;
