const LONGEST_MS = 20_000;

/** What players send and hear between `begin` and `end`. An input belongs to the time at which it was made. */
export class Traffic {
  inputs = 0;
  messages = 0;
  bytes = 0;
  /** One for each input and each other player in its room. */
  #arrivalsDue = 0;
  /** How many arrivals took each whole number of milliseconds. */
  readonly #delays = new Uint32Array(LONGEST_MS);
  #from = Infinity;
  #to = Infinity;

  begin() {
    this.#from = performance.now();
  }

  end() {
    this.#to = performance.now();
  }

  get seconds() {
    return (this.#to - this.#from) / 1000;
  }

  make(madeAt: number, hearers: number) {
    if (!this.#covers(madeAt)) return;
    this.inputs++;
    this.#arrivalsDue += hearers;
  }

  hear(now: number, bytes: number) {
    if (!this.#covers(now)) return;
    this.messages++;
    this.bytes += bytes;
  }

  arrive(madeAt: number, now: number) {
    if (this.#covers(madeAt)) this.#delays[Math.min(LONGEST_MS - 1, Math.ceil(now - madeAt))]++;
  }

  get missing() {
    return this.#delays.reduce((rest, count) => rest - count, this.#arrivalsDue);
  }

  /** The delay within which that share has arrived. */
  delayMs(share: number) {
    let arrived = 0;
    const ms = this.#delays.findIndex((count) => (arrived += count) >= share * this.#arrivalsDue);
    return ms < 0 ? Infinity : ms;
  }

  #covers(time: number) {
    return time >= this.#from && time < this.#to;
  }
}
