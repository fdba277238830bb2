/** Which salons have each key. */
export class IdIndex {
  readonly #ids = new Map<string, number[]>();

  has(key: string): boolean {
    return this.#ids.has(key);
  }

  idsOf(key: string): readonly number[] {
    return this.#ids.get(key) ?? [];
  }

  /** Takes the keys that the salon had, and has. Taking one away walks its list, so those that stay are left alone. */
  change(id: number, before: Iterable<string> = [], after: Iterable<string> = []): void {
    const gone = new Set(before);
    for (const key of new Set(after))
      if (!gone.delete(key) && !this.#ids.get(key)?.push(id)) this.#ids.set(key, [id]);
    for (const key of gone) {
      const ids = this.#ids.get(key) as number[];
      ids.splice(ids.indexOf(id), 1);
      if (ids.length === 0) this.#ids.delete(key);
    }
  }
}
