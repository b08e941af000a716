import type { Receipt } from './store.js';

/** Whether another name may get it accepted. A 422 does not say if the name was its cause. */
export function mayPassRenamed({ entry, refusal }: Receipt): boolean {
  return refusal?.status === 422 && !!entry.name && !!entry.replay;
}

/** The newest such result, of receipts that go oldest first. A name that was accepted later was not the cause. */
export function lastToRename(receipts: readonly Receipt[]): Receipt | undefined {
  const isAcceptedAfter = (name: string, place: number) =>
    receipts.slice(place).some(({ entry }) => !entry.held && entry.name === name);
  return receipts.findLast(
    (receipt, place) => mayPassRenamed(receipt) && !isAcceptedAfter(receipt.entry.name, place),
  );
}
