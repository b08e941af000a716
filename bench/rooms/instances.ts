// The built server with rooms, held to one core where taskset exists.
import { COMMAND, startScoreboard, temporaryFolder } from '../../test/support/scoreboard.js';
import { until } from '../../test/support/until.js';
import { ON_ONE_CORE } from '../server/harness.js';

const PROBE = new URL('probe.js', import.meta.url).href;

export async function startInstance(redis?: { url: string }) {
  const flags = ['--rooms', '--trust-proxy', '--data', temporaryFolder()];
  const launcher = [...ON_ONE_CORE, process.execPath, '--expose-gc', '--import', PROBE, COMMAND];
  const server = await startScoreboard(redis ? [...flags, '--redis', redis.url] : flags, { launcher });

  /** It collects the garbage, which holds the server up for a moment. */
  async function usage(): Promise<{ cpuMs: number; live: number; resident: number }> {
    const from = server.log.length;
    process.kill(server.pid, 'SIGUSR2');
    const line = await until(() => server.log.slice(from).find((line) => line.startsWith('Usage ')));
    return JSON.parse(line.slice('Usage '.length));
  }

  return { url: new URL('/rooms', server.url).href, stop: server.stop, usage };
}

export async function redisUsage(redis: { command(...words: string[]): Promise<unknown> }) {
  const info = String(await redis.command('INFO', 'everything'));
  const read = (name: string) => Number(new RegExp(`^${name}([\\d.]+)`, 'm').exec(info)?.[1] ?? 0);
  return {
    cpuMs: 1000 * (read('used_cpu_sys:') + read('used_cpu_user:')),
    live: read('used_memory:'),
    appends: read('cmdstat_xadd:calls='),
  };
}
