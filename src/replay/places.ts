function isAhead(one: readonly number[], other: readonly number[]): boolean {
  const deciding = one.findIndex((figure, index) => figure !== other[index]);
  return deciding >= 0 && one[deciding]! < other[deciding]!;
}

/** Each item's place, from 1. The lower a figure, the better, and later figures break ties. Equals share a place. */
export function placesBy<Item>(items: readonly Item[], figuresOf: (item: Item) => number[]): number[] {
  const all = items.map(figuresOf);
  return all.map((own) => 1 + all.filter((other) => isAhead(other, own)).length);
}
