/**
 * A room in Redis is a stream of entries, and a hash with a snapshot and the id that it stands for.
 *
 * An id is `number-time`. The number counts the entries, and the time tells an entry from one that took its number
 * after Redis had lost it. So whoever finds an id in the stream has heard the same log up to there.
 *
 * Scripts are sent whole each time. They are short, and one that Redis had forgotten would fail out of order.
 * With `#!lua`, a server that cannot write refuses a script before it begins.
 */
import { ROOM_LIFE_MS } from './store.js';

/** Entries that stay before a snapshot, so that a position a little behind it can still be looked up. */
export const KEPT_BEHIND = 1000;

/** Also the room's channel. The braces give both keys one slot. */
export const logKey = (code: string): string => `tetris:room:{${code}}`;

const script =
  <Args extends string[]>(body: string) =>
  (code: string, ...args: Args): string[] => {
    const log = logKey(code);
    return ['EVAL', `#!lua\n${body}`, '2', log, `${log}:snapshot`, ...args];
  };

export function readId(id: string): { number: number; at: number } {
  const dash = id.indexOf('-');
  return { number: Number(id.slice(0, dash)), at: Number(id.slice(dash + 1)) };
}

/** Gives 0 if the code is taken. */
export const create = script<[snapshot: string]>(`
if redis.call('EXISTS', KEYS[1], KEYS[2]) > 0 then return 0 end
redis.call('XADD', KEYS[1], '1-0', 'entry', '')
redis.call('HSET', KEYS[2], 'id', '1-0', 'json', ARGV[1])
redis.call('PEXPIRE', KEYS[1], ${ROOM_LIFE_MS})
return redis.call('PEXPIRE', KEYS[2], ${ROOM_LIFE_MS})`);

const APPEND = `
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or redis.call('PEXPIRE', KEYS[2], ${ROOM_LIFE_MS}) == 0 then return 0 end
local time = redis.call('TIME')
local id = string.format('%d-%d%03d', last[1]:match('%d+') + 1, time[1], time[2] / 1000)
redis.call('XADD', KEYS[1], id, 'entry', ARGV[1])
redis.call('SPUBLISH', KEYS[1], last[1] .. ' ' .. id .. ' ' .. ARGV[1])
return redis.call('PEXPIRE', KEYS[1], ${ROOM_LIFE_MS})`;

/** Publishes the id before, the new id and the proposal. Gives 0 if the room is gone. */
export const append = script<[proposal: string]>(APPEND);

/** Appends only if that id is neither in the log nor from before its start. */
export const appendIfLost = script<[proposal: string, id: string]>(`
local first = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
if not first or tonumber(ARGV[2]:match('%d+')) < tonumber(first[1]:match('%d+')) then return 0 end
if redis.call('XRANGE', KEYS[1], ARGV[2], ARGV[2])[1] then return 0 end${APPEND}`);

/** Null if the room is gone. */
export type Log = [id: string, snapshot: string, [id: string, [field: string, proposal: string]][]] | null;

export const read = script<[]>(`
local snapshot = redis.call('HMGET', KEYS[2], 'id', 'json')
if not snapshot[1] or redis.call('EXISTS', KEYS[1]) == 0 then return nil end
return { snapshot[1], snapshot[2], redis.call('XRANGE', KEYS[1], '(' .. snapshot[1], '+') }`);

/** Takes only a snapshot that is newer than the stored one, and of an id that the log has. */
export const compact = script<[snapshot: string, id: string]>(`
local stored = redis.call('HGET', KEYS[2], 'id')
local number = tonumber(ARGV[2]:match('%d+'))
if not stored or number <= tonumber(stored:match('%d+')) then return 0 end
if not redis.call('XRANGE', KEYS[1], ARGV[2], ARGV[2])[1] then return 0 end
redis.call('HSET', KEYS[2], 'id', ARGV[2], 'json', ARGV[1])
return redis.call('XTRIM', KEYS[1], 'MINID', math.max(0, number - ${KEPT_BEHIND}))`);

/** Goes the way of an entry, so it fails wherever one would. */
export function beat(channel: string): string[] {
  return ['EVAL', `#!lua\nreturn redis.call('SPUBLISH', KEYS[1], '')`, '1', channel];
}
