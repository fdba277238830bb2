import { fold, type Service } from '@nikhaar/contract';

const AUDIENCE_WORDS: Record<Service['audience'], string> = {
  everyone: '',
  women: 'womens ladies female',
  men: 'mens gents male',
  children: 'childrens kids',
};

/** What a service is found by. */
export type Findable = Pick<Service, 'name' | 'audience'> & { category: string };

function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Words run together, so `haircut` finds "Hair Cut". */
function hasWordStarting(text: string, typed: string): boolean {
  const words = wordsOf(text);
  return words.some((_, at) => words.slice(at).join('').startsWith(typed));
}

/** Whether the name says who the service is for, as "Women's Haircut" and "Gents Facial" do. */
export function namesAudience({ name, audience }: Findable): boolean {
  const words = AUDIENCE_WORDS[audience].split(' ');
  return wordsOf(name).some(
    (word) => word === audience || words.includes(word) || words.includes(`${word}s`),
  );
}

/**
 * The services that have every typed word, those that have them in their name first. A word counts inside a name,
 * as `cut` does in "Haircut", unless it says who the service is for: `men` is in "Women's" and "Treatment" too.
 */
export function searchMenu<Item extends Findable>(menu: readonly Item[], search: string): Item[] {
  const isInName = ({ name, audience }: Item, word: string): boolean =>
    hasWordStarting(`${name} ${AUDIENCE_WORDS[audience]}`, word) ||
    (word.length > 2 && !hasWordStarting(AUDIENCE_WORDS.men, word) && wordsOf(name).join('').includes(word));

  const typed = wordsOf(search);
  if (typed.length === 0 && search.trim()) return [];
  const named = menu.filter((service) => typed.every((word) => isInName(service, word)));
  const inCategory = menu.filter((service) =>
    typed.every((word) => isInName(service, word) || hasWordStarting(service.category, word)),
  );
  return [...new Set([...named, ...inCategory])];
}
