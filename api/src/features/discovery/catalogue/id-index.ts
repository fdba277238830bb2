/** Which salons have each key. */
export class IdIndex {
  readonly #ids = new Map<string, number[]>();

  has(key: string): boolean {
    return this.#ids.has(key);
  }

  idsOf(key: string): readonly number[] {
    return this.#ids.get(key) ?? [];
  }

  add(id: number, keys: Iterable<string>): void {
    for (const key of new Set(keys)) if (!this.#ids.get(key)?.push(id)) this.#ids.set(key, [id]);
  }

  /** Takes the keys that the salon was added with. */
  remove(id: number, keys: Iterable<string>): void {
    for (const key of new Set(keys)) {
      const ids = this.#ids.get(key) as number[];
      ids.splice(ids.indexOf(id), 1);
      if (ids.length === 0) this.#ids.delete(key);
    }
  }
}
