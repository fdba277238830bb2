import { expect, test } from 'vitest';
import { audienceOf } from './audiences';
import { phraseKeyOf } from './phrase-book';
import { categoryOfService } from './services';
import { TREATMENTS } from './treatments';
import { wordsOf } from './words';

test.each([
  ['Haircut', ['बाल कटिंग', 'Layer Cut', 'HAIR-CUT', 'केस कापणे', 'हेयर कट', 'हेअरकट', 'Baal katna']],
  ['Beard', ['दाढ़ी', 'दाढी', 'Beard Trim', 'Beard Colour', 'Daadhi', 'Shaving']],
  ['Facial', ['गोल्ड फेशियल', 'FACIALS', 'D-Tan', 'Hydrafacial', 'क्लीनअप', 'O3+ Clean Up']],
  ['Waxing', ['Upper Lip Wax', 'Eyebrow Wax', 'फुल हैंड वैक्सिंग', 'Rica Full Arms']],
  ['Threading', ['Upper Lip', 'Eyebrows', 'आइब्रो', 'Eyebrow Shaping']],
  ['Hair Coloring', ['Hair Mehndi', 'Henna Colour', 'बालों में मेहंदी', 'हाइलाइट्स', 'Root Touchup']],
  ['Mehndi', ['Bridal Mehendi', 'दुल्हन मेहँदी']],
  ['Pedicure', ['Spa Pedicure', 'Paraffin Wax Pedicure']],
  ['Hair Styling', ['Hair Spa', 'केराटिन', 'स्मूदनिंग', 'स्ट्रेटनिंग', 'Blowdry']],
  [undefined, ['Consultation', 'Cuticle Oil', 'मेनू', 'रेट लिस्ट', 'Tanvi Special', 'constructor']],
])('%s is the category of %j', (category, names) => {
  expect(names.map(categoryOfService)).toEqual(names.map(() => category));
});

test.each([
  ['women', ['LADIES', 'Women’s Haircut', 'For Her', 'F', 'महिलाओं के लिए', 'लेडीज़']],
  ['men', ['GENTS', "Men's", 'Male', 'जेंट्स कटिंग', 'पुरुष']],
  ['children', ['Kids Cut', 'बच्चों की कटिंग', 'Baby Girl Haircut']],
  ['everyone', ['Unisex', 'Ladies & Gents', 'All']],
  [undefined, ['Engagement Makeup', 'Treatment', 'Manicure', 'मेनू', 'हेयर कट', 'Deccan Mane']],
])('%s is the audience of %j', (audience, names) => {
  expect(names.map(audienceOf)).toEqual(names.map(() => audience));
});

test('no phrase is listed under two treatments', () => {
  const keys = TREATMENTS.flatMap(({ words }) => [
    ...new Set(words.split(',').map((phrase) => phraseKeyOf(wordsOf(phrase)))),
  ]);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
