import { readFile } from 'node:fs/promises';
import type { CallContext } from '../http/call.js';

/** The build puts it beside the server's own code. Its source is in src/admin/. */
const SCRIPT_FILE = 'admin-page.js';

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The script's URL is relative, since a host or a proxy may put a prefix before the path. */
export function answerPage(context: CallContext): Response {
  const folder = new URL(context.req.url).pathname.endsWith('/') ? '' : 'scores-admin/';
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>Tetris scores admin</title>
<script type="module" src="${folder}page.js"></script>
<body><tetris-admin></tetris-admin><noscript>This page needs JavaScript.</noscript></body>
</html>`;
  return context.html(page, 200, { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' });
}

export async function answerScript(context: CallContext): Promise<Response> {
  const script = await readFile(new URL(SCRIPT_FILE, import.meta.url), 'utf8');
  return context.body(script, 200, { 'content-type': 'text/javascript; charset=utf-8' });
}
