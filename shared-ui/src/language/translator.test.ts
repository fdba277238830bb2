import { expect, test } from 'vitest';
import hi from '../../messages/hi.json';
import mr from '../../messages/mr.json';
import { createLocale } from '../singleton';
import { createTranslator, english } from './translator';

const hindi = createTranslator(createLocale('hi', [hi]));
const marathi = createTranslator(createLocale('mr', [mr]));

test.each([
  ['00:00', '12:00 AM', 'रात 12:00', 'रात्री 12:00'],
  ['04:00', '4:00 AM', 'सुबह 4:00', 'सकाळी 4:00'],
  ['11:59', '11:59 AM', 'सुबह 11:59', 'सकाळी 11:59'],
  ['12:00', '12:00 PM', 'दोपहर 12:00', 'दुपारी 12:00'],
  ['16:30', '4:30 PM', 'शाम 4:30', 'सायं. 4:30'],
  ['20:00', '8:00 PM', 'रात 8:00', 'रात्री 8:00'],
])('%s is said with its part of the day', (clock, ...said) => {
  expect([english, hindi, marathi].map((t) => t.clock(clock))).toEqual(said);
});

test("a date is India's, on a machine in another zone", () => {
  expect(hindi.date('2026-12-31T19:00:00Z', 'EEE, d MMM yyyy')).toBe('शुक्र, 1 जनवरी 2027');
  expect(marathi.dateTime('2026-12-15T10:00:00Z')).toBe('मंगळ, 15 डिसेंबर, दुपारी 3:30');
});

test('numbers have plurals, lakhs and Latin digits', () => {
  expect([60, 135].map(hindi.duration)).toEqual(['1 घंटा', '2 घंटे 15 मिनट']);
  expect(marathi('{count, plural, one {# review} other {# reviews}}', { count: 144_100 })).toBe(
    '1,44,100 रिव्ह्यू',
  );
});

test("what a person typed is never read as a message's syntax", () => {
  for (const typed of ["{it's} <b>", 'constructor']) {
    expect(hindi(typed)).toBe(typed);
    expect(hindi('For {name}', { name: typed })).toBe(`${typed} के लिए`);
  }
});
