import { build } from 'vite';

/** Runs one mode of vite.config.ts in memory, and returns its chunks. */
export async function bundle(mode, options = {}) {
  const result = await build({ mode, logLevel: 'warn', build: { write: false, ...options } });
  return [result].flat().flatMap(({ output }) => output.filter(({ type }) => type === 'chunk'));
}
