import { expect, test } from 'vitest';
import { AcrossScripts } from './sound';
import { wordsOf } from './words';

/** Model-written names of places and services, each with its usual Latin spelling. */
const PAIRS = `नाशिक nashik, लखनऊ lucknow, भोपाल bhopal, इंदौर indore, नागपुर nagpur,
  कोल्हापूर kolhapur, अहमदाबाद ahmedabad, चंडीगढ़ chandigarh, देहरादून dehradun, वाराणसी varanasi,
  गुवाहाटी guwahati, औरंगाबाद aurangabad, अंधेरी andheri, बोरीवली borivali, हडपसर hadapsar,
  कोरमंगला koramangala, गोरेगांव goregaon, द्वारका dwarka, साकेत saket, वाकड wakad,
  पवई powai, मालवीय malviya, लाजपत lajpat, जुबली jubilee, फेशियल facial,
  पेडीक्योर pedicure, मैनीक्योर manicure, थ्रेडिंग threading, वैक्सिंग waxing, केराटिन keratin,
  ब्लीच bleach, हाइलाइट highlight, स्ट्रेटनिंग straightening, एक्सटेंशन extension, चारकोल charcoal,
  डायमंड diamond, स्वीडिश swedish, अरोमा aroma, शिरोधारा shirodhara, ब्राइडल bridal`
  .split(/,\s+/)
  .map((pair) => pair.split(' ') as [string, string]);

test('a Devanagari word finds its Latin spelling by sound alone', () => {
  const index = new AcrossScripts<string>();
  for (const [, latin] of PAIRS) index.add([latin], latin);
  const missed = PAIRS.filter(([typed, latin]) => index.twinsOf(wordsOf(typed))[0] !== latin);
  // Its vowels are too far from how it is spelt, so the vocabulary lists it.
  expect(missed).toEqual([['मैनीक्योर', 'manicure']]);
});
