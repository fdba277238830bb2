/** Which salons have each key. */
export class IdIndex {
  readonly #ids = new Map<string, number[]>();
  #highestId = 0;

  keys(): Iterable<string> {
    return this.#ids.keys();
  }

  /** Returns the keys that no salon had before. */
  add(id: number, keys: Iterable<string>): string[] {
    this.#highestId = Math.max(this.#highestId, id);
    const added: string[] = [];
    for (const key of new Set(keys)) {
      if (this.#ids.get(key)?.push(id)) continue;
      this.#ids.set(key, [id]);
      added.push(key);
    }
    return added;
  }

  /** Takes the keys that the salon was added with, and returns those that no salon has any more. */
  remove(id: number, keys: Iterable<string>): string[] {
    const gone: string[] = [];
    for (const key of new Set(keys)) {
      const ids = this.#ids.get(key) as number[];
      ids.splice(ids.indexOf(id), 1);
      if (ids.length > 0) continue;
      this.#ids.delete(key);
      gone.push(key);
    }
    return gone;
  }

  /** A flag at each salon's id: 1 if it has any of the keys. */
  having(keys: Iterable<string>): Uint8Array {
    const flags = new Uint8Array(this.#highestId + 1);
    for (const key of keys) for (const id of this.#ids.get(key) ?? []) flags[id] = 1;
    return flags;
  }
}
