// A real Redis or Valkey, on a free loopback port and with a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createClient } from '@redis/client';
import { freePort } from '../../scripts/free-port.js';
import { locateOrInstall } from '../../scripts/programs.js';
import { temporaryFolder } from './scoreboard.js';

const redis = {
  title: 'Redis 7 or Valkey',
  variable: 'REDIS_PATH',
  commands: ['redis-server', 'valkey-server'],
  debian: ['redis-server'],
};

/** It saves only at `stop` and at the command SAVE. End it with `kill`, which is safe in any state. */
export async function startRedis({ password = 'open-sesame', flags = [] as string[] } = {}) {
  const folder = temporaryFolder();
  const port = await freePort();
  const url = `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--requirepass', password, '--save', ''];
  let server, exited;
  process.on('exit', () => server?.kill('SIGKILL'));

  async function start() {
    const args = [...settings, '--shutdown-on-sigterm', 'save', ...flags];
    server = spawn(locateOrInstall(redis), args, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
    exited = once(server, 'close');
    const lines: string[] = [];
    await new Promise((resolve, reject) => {
      createInterface(server.stdout).on('line', (line) => {
        lines.push(line);
        if (line.includes('Ready to accept')) resolve(line);
      });
      exited.then(() => reject(new Error(`Redis did not start:\n${lines.join('\n')}`)), reject);
    });
  }
  const end = async (signal) => void (server.kill(signal), await exited);

  await start();
  return {
    url,
    port,
    /** Saves all, and exits. */
    stop: () => end('SIGTERM'),
    /** Loses what came after the last save. */
    kill: () => end('SIGKILL'),
    /** Stops it if it runs, and starts it on the same port with what it has saved, or with nothing. */
    async restart({ data = true } = {}) {
      await end('SIGTERM');
      if (!data) rmSync(join(folder, 'dump.rdb'), { force: true });
      await start();
    },
    /** Its connections stay open, and nothing answers until `wake`. */
    hang: () => void server.kill('SIGSTOP'),
    wake: () => void server.kill('SIGCONT'),
    async command(...words: string[]) {
      const client = createClient({ url, socket: { reconnectStrategy: false } });
      await client.on('error', () => {}).connect();
      return client.sendCommand(words).finally(() => client.destroy());
    },
  };
}
