import { dayOf } from '../../scores/model/category.js';

const IDLE_MS = 3_600_000;

/** The tables in memory. Daily ones would pile up, so each is let go an hour after its last use. */
export class OpenTables<Open> {
  readonly #tables = new Map<string, { table: Open; usedAt: number }>();

  constructor(private readonly open: (category: string) => Open) {}

  has(category: string): boolean {
    return this.#tables.has(category);
  }

  get(category: string): Open {
    if (!this.has(category)) this.#forgetIdle();
    const table = this.#tables.get(category)?.table ?? this.open(category);
    this.#tables.set(category, { table, usedAt: performance.now() });
    return table;
  }

  all(): Open[] {
    return [...this.#tables.values()].map(({ table }) => table);
  }

  forget(category: string): void {
    this.#tables.delete(category);
  }

  forgetAll(): void {
    this.#tables.clear();
  }

  #forgetIdle(): void {
    for (const [category, { usedAt }] of this.#tables) {
      if (performance.now() - usedAt > IDLE_MS && dayOf(category)) this.forget(category);
    }
  }
}
