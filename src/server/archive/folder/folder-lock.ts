import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest } from '../../digest.js';
import { FILE_MODE } from './disk.js';

const LOCK_NAME = /^lock-[0-9a-f]{12}$/;
/** macOS allows 104 bytes for the path of a socket, and Node cuts a longer one without a word. */
const MAX_SOCKET_PATH = 100;

type Release = () => Promise<void>;

const heldError = (folder: string) =>
  new Error(
    `Another running server holds the folder ${folder}. Stop it, or use another --data or a --database.`,
  );

async function listenAt(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen({ path }), 'listening');
  return server;
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}

async function lockByPipe(folder: string): Promise<Release> {
  try {
    const server = await listenAt(`\\\\.\\pipe\\tetris-scoreboard-${digest(folder.toLowerCase())}`);
    return async () => void (await once(server.close(), 'close'));
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? heldError(folder) : error;
  }
}

/** Each server listens before it looks for others, so of two that start at once, at most one stays. */
async function lockBySocket(folder: string, shortPath: string, name: string): Promise<Release> {
  const server = await listenAt(join(shortPath, name));
  await chmod(join(folder, name), FILE_MODE).catch(() => {});
  const release = async () => {
    await once(server.close(), 'close');
    await rm(join(folder, name), { force: true });
  };
  for (const other of await readdir(folder)) {
    if (other === name || !LOCK_NAME.test(other)) continue;
    if (await isListening(join(shortPath, other))) {
      await release();
      throw heldError(folder);
    }
    await rm(join(folder, other), { force: true });
  }
  return release;
}

/**
 * Holds a folder by listening on a socket in it. The system ends that with the process, however it dies;
 * a process id in a file would be fooled by reuse, and by containers.
 */
export async function lockFolder(given: string): Promise<Release> {
  const folder = await realpath(given);
  if (process.platform === 'win32') return lockByPipe(folder);
  const name = `lock-${randomBytes(6).toString('hex')}`;
  if (Buffer.byteLength(join(folder, name)) <= MAX_SOCKET_PATH) return lockBySocket(folder, folder, name);
  const link = join(tmpdir(), name);
  await symlink(folder, link);
  try {
    return await lockBySocket(folder, link, name);
  } finally {
    await rm(link);
  }
}
