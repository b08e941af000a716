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
  const text = isCut && !/^#challenge[=%]/.test(hash) ? search + hash : search;
  return new URLSearchParams([...new URLSearchParams(text)].map(([name, value]) => [nameOf(name), value]));
}
