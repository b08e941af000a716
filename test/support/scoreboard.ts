// The built `tetris-scoreboard` command, and a client for it or for a fetch handler.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../scripts/root.js';

export const COMMAND = resolve(root, process.env.TETRIS_DIST ?? 'dist', 'tetris-scoreboard.js');

const cleanUps: (() => void)[] = [];
process.on('exit', () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));

/** Removed when the tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-scores-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function clientOf(url: string, send: (request: Request) => Promise<Response> = fetch) {
  async function call(path: string, init?: RequestInit) {
    const response = await send(new Request(new URL(path, url), init));
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }
  const post = (entry: unknown, headers = {}) =>
    call(url, { method: 'POST', headers, body: JSON.stringify(entry) });
  const postIn = (period: string, entry: unknown) =>
    call(`?period=${period}`, { method: 'POST', body: JSON.stringify(entry) });
  const list = async (category = 'arcade', period = 'all') =>
    (await call(`?${new URLSearchParams({ category, period })}`)).body;
  const ids = async (category?: string, period?: string) =>
    (await list(category, period)).map(({ id }) => id);
  return { url, call, post, postIn, list, ids };
}

/** Resolves once it has printed its address. If it exits first, rejects with its status and stderr. */
export async function startScoreboard(
  flags: string[],
  { env = {}, launcher = [process.execPath, COMMAND] } = {},
) {
  const [program, ...args] = [...launcher, '--port', '0', ...flags];
  const child = spawn(program, args, { env: { ...process.env, TETRIS_ADMIN_TOKEN: '', ...env } });
  cleanUps.push(() => child.kill('SIGKILL'));
  const exited = once(child, 'close').then(([code, signal]) => code ?? signal);
  const log: string[] = [];
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      log.push(line);
      if (line.startsWith('Serving')) resolve(/http\S+/.exec(line)![0]);
    });
    exited.then((status) => reject(new Error(`Exited with ${status}: ${errors}`)), reject);
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exited);
  return { ...clientOf(url), log, stop, pid: child.pid! };
}
