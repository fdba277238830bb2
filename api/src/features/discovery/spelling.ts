import type { Knex } from 'knex';
import { contains } from '../../db/dialect';
import { EVERYDAY_WORDS } from './everyday-words';

const CORRECTABLE = /^[\p{L}\p{M}]{4,}$/u;
const SALONS_READ = 500;

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

function listedTexts(db: Knex): Knex.QueryBuilder {
  return db('salons').where('listing_status', 'approved').pluck('search_text');
}

/** What a word that no listed salon has was probably meant to be. A word that some salon has is left alone. */
export async function correctionsOf(db: Knex, word: string): Promise<string[]> {
  if (!CORRECTABLE.test(word)) return [];
  const [known] = await listedTexts(db)
    .whereRaw(...contains('search_text', word))
    .limit(1);
  if (known) return [];

  // One slip leaves the letters on one side of the middle letter intact, so only those salons are read.
  const middle = Math.floor(word.length / 2);
  const texts: string[] = await listedTexts(db)
    .where((either) =>
      either
        .whereRaw(...contains('search_text', word.slice(0, middle)))
        .orWhereRaw(...contains('search_text', word.slice(middle + 1))),
    )
    .orderBy('rating', 'desc')
    .limit(SALONS_READ);
  const words = new Set([...EVERYDAY_WORDS, ...(texts.join(' ').match(/[\p{L}\p{M}]{4,}/gu) ?? [])]);
  return [...words].filter((each) => isOneSlipApart(word, each));
}
