/** A challenge's or a room's code in the page's address. */
type Key = 'challenge' | 'room';

/** The fragment of a hash router, as in `#/games/tetris`. */
const ROUTE = /^#[/!]/;

/** Undoes the percent-encoding that a chat app or a redirect has added, however often. */
const unescaped = (text: string) =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The code in an address's fragment, without any punctuation after it. Undefined for the page's own fragments. */
export function codeIn(hash: string, key: Key = 'challenge'): string | undefined {
  return new RegExp(`^#(?:[/!].*[?&])?${key}=([A-Za-z\\d]*)`).exec(unescaped(hash))?.[1];
}

/** Whether a fragment only names a place in the page, as `#faq` does. */
export const isAnchor = (hash: string): boolean => !!hash && !ROUTE.test(hash) && codeIn(hash) === undefined;

/** What comes before the code in a link to that page. A route stays, without the code that it came with. */
export function linkStart(address: string, key: Key = 'challenge'): string {
  const url = new URL(address);
  const { hash } = url;
  url.hash = url.username = url.password = '';
  if (!ROUTE.test(hash)) return `${url.href}#${key}=`;
  const [path, ...query] = hash.split(/[?&]/);
  const kept = query.filter((part) => part && !unescaped(part).startsWith(`${key}=`));
  return `${url.href}${path}?${[...kept, `${key}=`].join('&')}`;
}
