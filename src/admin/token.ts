/** The token outlasts a reload, and ends with the tab. Where storage is blocked, it lasts for the page. */

/** One origin can have several servers. */
const KEY = `tetris-elements:admin-token:${import.meta.url}`;

export function storedToken(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function storeToken(token: string | null): void {
  try {
    if (token) sessionStorage.setItem(KEY, token);
    else sessionStorage.removeItem(KEY);
  } catch {
    // The page asks again after a reload.
  }
}
