/** Waits until `read` gives something truthy, and gives that. */
export async function until<Value>(read: () => Value | Promise<Value>, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (value) return value as NonNullable<Value>;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${read}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
