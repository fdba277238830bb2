import { expect, test } from 'vitest';
import { columnOf, hoursShown } from '../columns';
import { freeFrom, gapsIn, inLanes } from './layout';

const range = (start, end) => ({ start, end });

test('gaps start where a visit ends, and slivers are left out', () => {
  expect(gapsIn(range(600, 720), [range(610, 675)])).toEqual([range(675, 690), range(690, 720)]);
});

test('a gap is free until the nearest thing that follows it', () => {
  const taken = [range(780, 840), range(600, 660), range(705, 720)];
  expect([660, 720, 840].map((start) => freeFrom(start, taken))).toEqual([45, 60, undefined]);
});

test('only visits that overlap share the width', () => {
  const placed = inLanes([range(600, 720), range(610, 640), range(640, 700), range(720, 780)]);
  expect(placed.map(({ lane, lanes }) => `${lane + 1} of ${lanes}`)).toEqual([
    '1 of 2',
    '2 of 2',
    '2 of 2',
    '1 of 1',
  ]);
});

test("a column joins a member's consecutive services, and the hours stretch to a late visit", () => {
  const item = (name, staff_id, time) => ({
    name,
    staff_id,
    duration: 30,
    starts_at: `2030-01-09T${time}+05:30`,
  });
  const visit = {
    id: 7,
    items: [item('Manicure', 2, '19:00'), item('Wash', 1, '19:30'), item('Haircut', 1, '20:00')],
  };
  const day = { date: '2030-01-09', open: range(630, 1200), shifts: [] };

  const column = columnOf({ visits: [visit], time_off: [], cleanups: [], gaps: [], offers: [] }, day, {
    id: 1,
  });
  expect(column.runs).toMatchObject([
    { start: 1170, end: 1230, services: 'Wash, Haircut', positions: [1, 2] },
  ]);
  expect(hoursShown([day], [column])).toEqual(range(600, 1260));
});
