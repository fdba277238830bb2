export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number, both ends included. */
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Like `pick`, with a lean towards the first items. */
  favour<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const MODULUS = 2 ** 31 - 1;

/** The Park-Miller generator: one seed always gives the same demo. */
export function createRandom(seed: number): Random {
  let state = seed;
  function next(): number {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  }
  const itemAt = <Item>(items: readonly Item[], share: number): Item =>
    items[Math.floor(share * items.length)] as Item;

  return {
    next,
    between: (least, most) => least + Math.floor(next() * (most - least + 1)),
    chance: (probability) => next() < probability,
    pick: (items) => itemAt(items, next()),
    favour: (items) => itemAt(items, next() ** 1.7),
    shuffled: (items) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
