// npm start [-- --port 8000]: the demo, with a scoreboard server behind /scores and /rooms.
import { parseArgs } from 'node:util';
import { DEMO_TARGETS } from './demo/targets.js';
import { build, installMissingPackages } from './dependencies.js';

const { values } = parseArgs({
  options: { port: { type: 'string', default: process.env.PORT || '8000' }, data: { type: 'string' } },
});
const port = Number(values.port);
if (!/^\d+$/.test(values.port) || port > 65535) {
  console.error(`The port must be a number from 0 to 65535, not "${values.port}".`);
  process.exit(2);
}

installMissingPackages();
build(...DEMO_TARGETS);

const { buildReactPage } = await import('./demo/react-page.js');
await buildReactPage().catch((error) => console.error(`The demo has no React page: ${error.message}`));

const { serveDemo } = await import('./demo-server.js');
const demo = await serveDemo({ port, data: values.data });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, demo.close);
console.log(`\nThe demo is at ${demo.origin}/demo/ (Ctrl+C stops it)\n`);
