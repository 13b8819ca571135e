/** A stream of items that can be read ahead without being used up. */
export class Lookahead<Item> {
  /** How many items have been dropped so far. */
  position = 0;
  #items: Item[] = [];
  #start = 0;
  readonly #batches: AsyncIterator<readonly Item[]>;

  constructor(batches: AsyncIterator<readonly Item[]>) {
    this.#batches = batches;
  }

  async peek(ahead = 0): Promise<Item | undefined> {
    while (this.#start + ahead >= this.#items.length) {
      const batch = await this.#batches.next();
      if (batch.done) return undefined;
      if (this.#start > 0) this.#items = this.#items.slice(this.#start);
      this.#start = 0;
      for (const item of batch.value) this.#items.push(item);
    }
    return this.#items[this.#start + ahead];
  }

  drop(count: number): void {
    this.#start += count;
    this.position += count;
  }
}
