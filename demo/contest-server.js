// The server's side of the weekly contest. It answers everything under /contest/.
import { randomUUID } from 'node:crypto';
import { createScoreboard } from 'tetris-elements/server';

export async function createContest({ data, log }) {
  // A stand-in for your site's accounts: it asks for no password, and forgets everyone at a restart.
  const sessions = new Map();
  const tokenOf = (request) => /\bcontest=([\w-]+)/.exec(request.headers.get('cookie'))?.[1];
  const userOf = (request) => sessions.get(tokenOf(request)) ?? null;

  function signIn(typed) {
    const name = typed.trim().slice(0, 24);
    const user = name ? { id: name.toLowerCase(), name } : null;
    const token = randomUUID();
    if (user) sessions.set(token, user);
    const headers = { 'set-cookie': `contest=${token}; Path=/contest; HttpOnly; SameSite=Lax` };
    return Response.json(user, { headers });
  }

  const scoreboard = await createScoreboard({
    data,
    log,
    basePath: '/contest',
    categories: ['arcade'],
    periods: ['week'],
    bestPerPlayer: true,
    nameFilter: true,
    identify(request) {
      const user = userOf(request);
      const account = new URL(request.url).searchParams.get('account') ?? user?.id;
      return user?.id === account ? user : null;
    },
  });

  async function answer(request, address) {
    const url = new URL(request.url);
    if (url.pathname === '/contest/user') {
      if (request.method === 'POST') return signIn(await request.text());
      if (request.method === 'DELETE') sessions.delete(tokenOf(request));
      return Response.json(userOf(request));
    }
    return scoreboard.fetch(request, address);
  }

  return { fetch: answer, close: scoreboard.close };
}
