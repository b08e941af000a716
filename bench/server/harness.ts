// The built command over HTTP, held to one core where taskset exists.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { COMMAND, startScoreboard } from '../../test/support/scoreboard.js';

const CLIENTS = 32;

export const canPin = spawnSync('taskset', ['-c', '0', 'true']).status === 0;
export const ON_ONE_CORE = canPin ? ['taskset', '-c', '0'] : [];
const agent = new Agent({ keepAlive: true });

export interface Build {
  name: string;
  command: string;
}

export const OURS: Build = { name: 'this build', command: COMMAND };

export function start({ command }: Build, ...flags: string[]) {
  const launcher = [...ON_ONE_CORE, process.execPath, command];
  return startScoreboard(['--rate-limit', '1000000', ...flags], { launcher });
}

/** Each round measures every case once, in turns, so that all meet the same noise. Gives each case's figures. */
export async function inTurns<Case, Figure>(
  cases: Case[],
  rounds: number,
  measure: (one: Case) => Promise<Figure>,
) {
  const figures = cases.map((): Figure[] => []);
  for (let round = 0; round < rounds; round++) {
    const places = [...cases.keys()];
    for (const place of round % 2 ? places.reverse() : places)
      figures[place].push(await measure(cases[place]));
  }
  return figures;
}

export async function timed(task: () => Promise<unknown>) {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

/** Through node:http, since fetch would cost more than the server does. */
export async function send(url: string, body?: string, status = 200) {
  const [response] = await once(request(url, { agent, method: body ? 'POST' : 'GET' }).end(body), 'response');
  const answer = await text(response);
  if (response.statusCode !== status) throw new Error(`Got ${response.statusCode}: ${answer}`);
  return answer;
}

/** Gives how many were answered a second. */
export async function submitAll(url: string, games: object[], status = 201) {
  const bodies = games.map((game) => JSON.stringify(game));
  const began = performance.now();
  const client = async () => {
    while (bodies.length > 0) await send(url, bodies.pop(), status);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (games.length * 1000) / (performance.now() - began);
}
