/** The path of a URL below the base path, without a slash at its end. Undefined if it is elsewhere. */
export function pathWithin(basePath: string, url: string): string | undefined {
  const path = url.replace(/^\w+:\/\/[^/]*/, '').split(/[?#]/, 1)[0]!;
  if (path.startsWith(`${basePath}/`)) return path.slice(basePath.length).replace(/(?<=.)\/$/, '');
}
