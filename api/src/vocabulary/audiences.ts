import { AUDIENCES, type Audience } from '@nikhaar/contract';
import { PhraseBook } from './phrase-book';
import { wordsOf } from './words';

export const AUDIENCE_WORDS: Record<Audience, string> = {
  everyone: 'unisex, uni sex, यूनिसेक्स',
  women:
    'women, woman, ladies, lady, ladis, ledies, female, girl, mahila, mahilaon, mahilao, aurat, auraton, aurato, ladki, ladkiyon, ladkiyo, stri, लेडीज, लेडिज, लेडीस, वुमन, वीमेन, विमेन, फीमेल, महिला, महिलाओं, महिलाएं, महिलांसाठी, महिलांचे, औरत, औरतों, औरतो, लड़की, लड़कियों, लड़कियो, स्त्री, स्त्रियांसाठी, बायकांचे, मुलींसाठी',
  men: 'men, man, gents, jents, gentlemen, gentleman, male, boy, guy, groom, dulha, purush, purushon, purusho, mard, mardon, mardo, aadmi, ladka, ladke, ladkon, ladko, मेन, मेंस, मेन्स, मेल, जेंट्स, जेन्ट्स, पुरुष, पुरुषों, पुरुषांसाठी, पुरुषांचे, मर्द, मर्दों, आदमी, लड़का, लड़के, लड़कों, लड़को, दूल्हा, दूल्हे',
  children:
    'children, child, kid, baby, babies, toddler, baby girl, baby boy, baccha, bacche, bacchon, baccho, bachcha, bachche, bachchon, bachcho, lahan mule, mulanche, किड्स, बेबी, बच्चा, बच्चे, बच्चों, बच्चो, बच्ची, लहान मुले, लहान मुलांचे, मुलांचे, मुलांसाठी',
};

const INITIALS = new Map<string, Audience>(Object.entries({ f: 'women', w: 'women', m: 'men' } as const));

const book = new PhraseBook<Audience>();
for (const audience of AUDIENCES) book.add(AUDIENCE_WORDS[audience], audience);
// A menu's headings and columns also say these, which mean nothing in a search.
book.addSpelt('everyone, all, both, any, सभी, सर्व', 'everyone');
book.addSpelt('her', 'women');
book.addSpelt('him', 'men');

/** Whom a service's name, a heading or a cell is for, if it says. One that names several is for everyone. */
export function audienceOf(text: string): Audience | undefined {
  const words = wordsOf(text);
  const named = new Set(book.meaningsIn(words));
  return named.size > 1 ? 'everyone' : ([...named][0] ?? INITIALS.get(words.join(' ')));
}
