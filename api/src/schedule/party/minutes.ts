import { DAY_MINUTES, MAX_CLEANUP_MINUTES, type Range } from '@nikhaar/contract';

const LAST_MINUTE = DAY_MINUTES + MAX_CLEANUP_MINUTES;
const WORDS = (LAST_MINUTE >> 5) + 1;

/** The bits of one word that lie between two minutes. */
function maskOf(word: number, start: number, end: number): number {
  const from = start >> 5 === word ? -1 << (start & 31) : -1;
  return (end - 1) >> 5 === word ? from & (-1 >>> (31 - ((end - 1) & 31))) : from;
}

/** Which minutes of a day are taken, for a member or for a kind of room. It has a bit for each minute. */
export class Minutes {
  readonly #taken: number[] = new Array(WORDS).fill(0);
  /** By minute, how many more fit. Only something that takes several at once needs it. */
  readonly #left: Int16Array | undefined;

  constructor(count: number, busy: readonly Range[]) {
    if (count > 1) this.#left = new Int16Array(LAST_MINUTE).fill(count);
    for (const { start, end } of busy)
      this.take(Math.max(0, Math.floor(start)), Math.min(LAST_MINUTE, Math.ceil(end)));
  }

  isFree(start: number, end: number): boolean {
    if (start >= end) return true;
    for (let word = start >> 5; word <= (end - 1) >> 5; word++)
      if ((this.#taken[word] as number) & maskOf(word, start, end)) return false;
    return true;
  }

  take(start: number, end: number): void {
    if (start >= end) return;
    const [taken, left] = [this.#taken, this.#left];
    if (!left) {
      for (let word = start >> 5; word <= (end - 1) >> 5; word++)
        (taken[word] as number) |= maskOf(word, start, end);
      return;
    }
    for (let minute = start; minute < end; minute++)
      if (--(left[minute] as number) <= 0) (taken[minute >> 5] as number) |= 1 << (minute & 31);
  }

  /** Only for minutes that were free before they were taken. */
  release(start: number, end: number): void {
    if (start >= end) return;
    for (let word = start >> 5; word <= (end - 1) >> 5; word++)
      (this.#taken[word] as number) &= ~maskOf(word, start, end);
    if (this.#left) for (let minute = start; minute < end; minute++) (this.#left[minute] as number)++;
  }
}
