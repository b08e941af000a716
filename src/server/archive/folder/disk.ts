/** Only a flush waits for the disk; sending the other calls to a thread costs more than they take. */
import { closeSync, fsync, openSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Entries have their players' identities, so no other user may read them. */
export const FILE_MODE = 0o600;
export const FOLDER_MODE = 0o700;

const flush = promisify(fsync);

/** The file is opened and written before this returns. Only the flush is waited for. */
async function flushed(path: string, flags: string, text?: string): Promise<void> {
  const descriptor = openSync(path, flags, FILE_MODE);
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

/** Adds nothing if it fails. */
export async function appendFlushed(path: string, text: string): Promise<void> {
  const { size } = statSync(path);
  try {
    await flushed(path, 'a', text);
  } catch (error) {
    truncateSync(path, size);
    throw error;
  }
}

/** A new name or a removal is a change to the folder, which needs a flush of its own. Windows has none. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await flushed(path, 'r');
}
