/** Safari takes only a write that begins in the click, so text that is still to come is given as a promise. */
async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string' || !globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  // A clipboard that refuses never looks at it.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** Says whether the clipboard took the text. */
export function copyText(text: string | Promise<string>): Promise<boolean> {
  return write(text).then(
    () => true,
    () => false,
  );
}
