import { RateLimit } from '../http/rate-limit.js';

/** Dates each line, and gives it once a minute at most: in an outage, every page is turned away each second. */
export function quietLog(log: (line: string) => void): (line: string) => void {
  const repeats = new RateLimit(1);
  return (line) => {
    if (repeats.waitOf(line)) return;
    repeats.count(line);
    log(`${new Date().toISOString()} ${line}`);
  };
}
