import { expect, test } from 'vitest';
import { maskContacts } from './mask-contacts';

test.each([
  '9876543210',
  '98765 43210',
  '+91 98765-43210',
  '+91-987-654-3210',
  '098765.43210',
  '022) 2345 6789',
  '2345 6789',
  '234-5678',
  '98 76 54 32 10',
  '9 8 7 6 5 4 3 2 1 0',
  '98.76.54.32.10',
  '9.8 7.6 5.4 3.2 1.0',
  '9-8-7-6-5-4-3-2-1-0',
  '987/654/3210',
  '987, 654, 3210',
  '987_654*3210',
  '987 x 654 x 3210',
  '987\n654\n3210',
  '987 – 654 — 3210',
  '98\u200b76\u200d54\u00a032\u206010',
  '९८७६५ ४३२१०',
  '९८७ 654 ३२१०',
  '৯৮৭ ৬৫৪ ৩২১০',
  '௯௮௭ ௬௫௪ ௩௨௧௦',
  '٩٨٧ ٦٥٤ ٣٢١٠',
  '９８７ ６５４ ３２１０',
  '𝟗𝟖𝟕 𝟔𝟓𝟒 𝟑𝟐𝟏𝟎',
  '⑨⑧⑦ ⑥⑤④ ③②①⓪',
  '98o 65O 32oo',
  'nine eight seven six five four three two one zero',
  'Ninety-eight seventy six fifty forty ten',
  '98 double 7 triple five 21',
  'nau aath saat chhe paanch char teen do ek shunya',
  'नौ आठ सात छह पाँच चार तीन दो एक शून्य',
  'zoya.khan+salon@example.co.in',
  'zoya @ example.com',
  'zoya(at)example(dot)com',
  'zoya at gmail dot com',
  'zoya at example.com',
  'zoya@okbank',
])('%j is masked', (contact) => {
  expect(maskContacts(`Her sister: ${contact}, after lunch`)).toBe('Her sister: •••••, after lunch');
});

test.each([
  ['Zoya9876543210', 'Zoya•••••'],
  ['98765 and then 43210', '••••• and then •••••'],
  ['wa.me/919876543210', 'wa.me/•••••'],
  ['मोबाइल९८७६५४३२१०है', 'मोबाइल•••••है'],
  ['on 12/03/2026 987 654 3210', 'on •••••'],
])('%j becomes %j', (text, masked) => {
  expect(maskContacts(text)).toBe(masked);
});

test('digits on emoji keys are masked', () => {
  const keys = [...'9876543210'].map((digit) => `${digit}\ufe0f\u20e3`).join('');
  expect(maskContacts(keys)).not.toMatch(/\d/);
});

test.each([
  'Roots 6.35 + 7.1 + 8.13 + 5.0, 20 vol, 35 min',
  '30g 6/0 + 15g 7/43, 6% 1:1.5',
  '5.3 6.0 7.1 20 vol',
  'Igora 6-68 + 7-0 1:1 9%',
  'Patch test 12/03/2026, 10:30: no reaction',
  'Patch test 2026-03-12 and again 14.3.26',
  'Keratin @ 230 degrees, 20vol@30min',
  'Number 2 on the sides, one inch off, do not thin',
  'Paid ₹1,500 for 3 sittings. Meet at home.',
  'दो इंच काटें, २० मिनट',
])('%j is left as it is', (note) => {
  expect(maskContacts(note)).toBe(note);
});
