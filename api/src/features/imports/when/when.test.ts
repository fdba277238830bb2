import { clockOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { readBirthday, readBookedDay, readDay } from './dates';
import { readTime, splitSpan } from './times';

const reading = { now: Date.parse('2026-12-29T06:00:00Z') };

// biome-ignore format: a table
test.each([
  '5/1/27', '05/01/2027', '5-1-27', '5.1.27', '05.01.2027', '5 1 2027', '05-Jan-2027', '5-jan-27', '5 January, 2027', "5 Jan '27",
  '5th Jan', '5th of January', '5Jan', '5/1', 'Jan 5, 2027', 'January 5th', 'Tue, 5 Jan 2027', '5 Jan 2027 (Tuesday)',
  '2027-01-05', '2027/1/5', '20270105', '46392', '५/१/२०२७', '5 जनवरी 2027', '5 जानेवारी',
])('%s is 5 January 2027', (text) => {
  expect(readBookedDay(text, reading)).toEqual({ day: '2027-01-05', time: '' });
});

test.each([
  ['5/1/27 4.30 pm', '4.30 pm'],
  ['5.1.27 16.30', '16.30'],
  ['5 Jan 11 am', '11 am'],
  ['5 Jan at 11:30', '11:30'],
  ['2027-01-05T16:30:00', '16:30:00'],
  ['2027-01-04T19:00:00Z', '00:30'],
  ['2027-01-05T16:30:00+05:30', '16:30'],
  ['46392.6875', '16:30'],
])('%s has its time beside it', (text, time) => {
  expect(readBookedDay(text, reading)).toEqual({ day: '2027-01-05', time });
});

test.each([
  ['1/25/2027', 'has the month before the day'],
  ['31/2/2027', 'not a day of the calendar'],
  ['29 Feb 2027', 'not a day of the calendar'],
  ['15 Aug', 'does not say which year'],
  ['Sat 5/1/27', 'that date is a Tuesday'],
  ['tomorrow', 'is not a date'],
  ['########', 'is not a date'],
])('%s is refused with its cause', (text, cause) => {
  expect(readBookedDay(text, reading).problem).toContain(cause);
});

test("the month comes first only on the owner's word", () => {
  expect(readBookedDay('5/1/27', { ...reading, date_order: 'month_first' }).day).toBe('2027-05-01');
  expect(readBookedDay('5 Jan 27', { ...reading, date_order: 'month_first' }).day).toBe('2027-01-05');
});

test('an expiry needs its year, and a month lasts to its end', () => {
  expect(readDay('Feb 2028', reading)).toEqual({ day: '2028-02-29' });
  expect(readDay('03/2027', reading)).toEqual({ day: '2027-03-31' });
  expect(readDay('Mar-27', reading).problem).toContain('which year');
});

test.each([
  ['14/08/1990', 1990],
  ['14-Aug-90', 1990],
  ['14/8/05', 2005],
  ['14 Aug', null],
  ['--08-14', null],
  ['14/08/2026', null],
  ['1604-08-14', null],
])('the birthday %s', (text, year) => {
  expect(readBirthday(text, reading)).toEqual({ birthday: '08-14', year });
});

// biome-ignore format: a table
test.each([
  ['4.30 pm', '16:30'], ['4:30PM', '16:30'], ['4.30 p.m.', '16:30'], ['4 pm', '16:00'], ['04:30:00 PM', '16:30'], ['16.3', '16:30'],
  ['1630 hrs', '16:30'], ['12 am', '00:00'], ['12.15 pm', '12:15'], ['12 noon', '12:00'], ['शाम ४ बजे', '16:00'],
  ['990 min', '16:30'], ['0.6875', '16:30'], ['06:00', '06:00'], ['11', '11:00'],
])('the time %s is %s', (text, clock) => {
  const time = readTime(text);
  expect([clockOf(time.minute), time.clock]).toEqual([clock, expect.not.stringMatching('either')]);
});

test('a time that could be either half of the day says so, and one that is none is refused', () => {
  expect(readTime('4.30')).toEqual({ minute: 270, clock: 'either' });
  for (const text of ['25:00', '4:75', '16:30 am', 'evening', '4.5'])
    expect(readTime(text)).toHaveProperty('problem');
});

test("a span's pm reaches back only to a start that it fits", () => {
  expect(splitSpan('4 - 5.30 pm')).toEqual(['4 pm', '5.30 pm']);
  expect(splitSpan('9 to 1 pm')).toEqual(['9', '1 pm']);
});
