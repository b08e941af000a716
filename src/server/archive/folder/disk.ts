/** Only a flush waits for the disk; sending the other calls to a thread costs more than they take. */
import { closeSync, fsync, openSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const flush = promisify(fsync);

async function flushed(path: string, flags: string, text?: string): Promise<void> {
  const descriptor = openSync(path, flags);
  try {
    if (text) writeFileSync(descriptor, text);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Leaves no file if it fails. */
export async function writeFlushed(path: string, text: string): Promise<void> {
  try {
    await flushed(path, 'w', text);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

export function appendFlushed(path: string, text: string): Promise<void> {
  return flushed(path, 'a', text);
}

/** A new name or a removal is a change to the folder, which needs a flush of its own. Windows has none. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await flushed(path, 'r');
}
