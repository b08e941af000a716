/** Undefined for anything but a web address, so `*` never sends events to every parent. */
export function originOf(address: string): string | undefined {
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

/** Reads the address as the tags do: trimmed, and relative to this page. */
export function isElsewhere(given: string): boolean {
  const address = given.trim();
  if (!URL.canParse(address, location.href)) return false;
  // A room's `server` may be given as its socket's address.
  const origin = originOf(new URL(address, location.href).href.replace(/^ws/, 'http'));
  return !!origin && origin !== location.origin;
}
