/** Undefined for anything but a web address, so `*` never sends events to every parent. */
export function originOf(address: string): string | undefined {
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

/** Reads the address as the tags do: trimmed, and relative to this page. */
export function isElsewhere(given: string): boolean {
  const address = given.trim();
  const origin = URL.canParse(address, location.href) && originOf(new URL(address, location.href).href);
  return !!origin && origin !== location.origin;
}
