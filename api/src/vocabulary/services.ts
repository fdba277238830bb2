import { findName, SERVICE_CATEGORIES, type ServiceCategory } from '@nikhaar/contract';
import { PhraseBook } from './phrase-book';
import { TREATMENTS, type Treatment } from './treatments';
import { wordsOf } from './words';

const book = new PhraseBook<Treatment>();
for (const treatment of TREATMENTS) book.add(treatment.words, treatment);

/** The treatments that a service's name or a heading speaks of, the most telling first. */
export function treatmentsIn(text: string): Treatment[] {
  const named = new Set(book.meaningsIn(wordsOf(text)));
  return TREATMENTS.filter((treatment) => named.has(treatment));
}

/** The category that a service's name or a heading belongs to, if it says. */
export function categoryOfService(text: string): ServiceCategory | undefined {
  return findName(SERVICE_CATEGORIES, text) ?? treatmentsIn(text)[0]?.category;
}
