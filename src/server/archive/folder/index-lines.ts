/**
 * A table's index file. Its first line is the category. Each later one is a change: a bare id for an entry that has
 * gone, or `id standing time arrival`, a tab, and the score as JSON.
 */
import { Row, type TableScore } from '../../tables/row.js';
import { DamagedFileError } from './formats.js';

export const headOf = (category: string) => `${JSON.stringify(category)}\n`;

export const categoryIn = (start: string) => JSON.parse(start.split('\n', 1)[0]!) as string;

export function lineOf(change: Row | string): string {
  if (typeof change === 'string') return `${change}\n`;
  const { id, standing, time, arrival, score } = change;
  return `${id} ${standing} ${time} ${arrival}\t${JSON.stringify(score)}\n`;
}

const CHANGE = /(\S+)(?: (\S+) (\S+) (\S+)\t(\{.*\}))?\n/y;

/** Its JSON is parsed at first need, which is most of the work of reading a table. */
class IndexRow extends Row {
  #score: TableScore | string;

  constructor([, id, standing, time, arrival, json]: RegExpExecArray) {
    super(id!, Number(standing), Number(time), Number(arrival));
    this.#score = json!;
  }

  get score(): TableScore {
    if (typeof this.#score === 'string')
      this.#score = JSON.parse(Buffer.from(this.#score, 'latin1').toString()) as TableScore;
    return this.#score;
  }
}

export function* changesIn(file: Buffer, category: string): Generator<Row | string> {
  // Undecoded, since all but the JSON is ASCII.
  const text = file.toString('latin1');
  const head = Buffer.from(headOf(category)).toString('latin1');
  if (!text.startsWith(head)) throw new DamagedFileError(`The index of ${category} is damaged.`);
  for (let start = head.length; start < text.length;) {
    CHANGE.lastIndex = start;
    const change = CHANGE.exec(text);
    if (!change) throw new DamagedFileError(`The index of ${category} is damaged.`);
    start = CHANGE.lastIndex;
    yield change[5] ? new IndexRow(change) : change[1]!;
  }
}
