// Loaded into the built server. At a signal it prints the CPU time so far, and the memory that is still in use.
let ownMs = 0;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

process.on('SIGUSR2', () => {
  const before = cpuMs();
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.log(`Usage ${JSON.stringify({ cpuMs: before - ownMs, live: heapUsed + external, resident: rss })}`);
  ownMs += cpuMs() - before;
});
