import { codeIn } from '../page/address.js';

/** Also as people type a name, and as an editor that escapes twice leaves it: `startLevel`, `amp;theme`. */
const nameOf = (typed: string) =>
  typed
    .trim()
    .replace(/^amp;/, '')
    .replace(/(?<=[a-z])[A-Z\d]/g, '-$&')
    .toLowerCase()
    .replace(/^(--)?tetris-/, '');

/** The query's names and values, as they were meant. */
export function readQuery({ search, hash }: Location): URLSearchParams {
  // An unescaped `#`, as in `accent=#c00`, cuts the query. A real fragment follows a whole value, and has no `&`.
  const isCut = /([=(,._]|%20)$/.test(search) || hash.includes('&');
  const isInvitation = codeIn(hash, 'room') !== undefined;
  const text = isCut && !isInvitation && !/^#challenge[=%]/.test(hash) ? search + hash : search;
  const pairs = [...new URLSearchParams(text)].map(([name, value]) => [nameOf(name), value]);
  const query = new URLSearchParams(pairs);
  // An invitation has its sender's query, but is for another player, and names its own room.
  if (isInvitation) ['player', 'code'].forEach((name) => query.delete(name));
  return query;
}
