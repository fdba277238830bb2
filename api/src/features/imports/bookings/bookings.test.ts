import { formatDateTime } from '@nikhaar/contract';
import { describe, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { fixture, importsAt, workbookOf } from '../../../testing/imports';
import { openSalon } from '../../../testing/open-salon';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const HEADER = 'Date,Time,Client,Phone,Service,Staff\n';

async function salonWithDiary() {
  const salon = await openSalon(api);
  const facial = await salon.addService({ name: 'Facial', price: 900, duration: 30 });
  const imports = importsAt(salon);
  const visits = async () => {
    const stored = await api.db('appointments').where('salon_id', salon.id).orderBy(['starts_at', 'id']);
    return Promise.all(stored.map(({ id }) => ok(salon.owner.get(`/api/appointments/${id}`))));
  };
  return {
    ...{ ...salon, facial, visits, imports },
    preview: (content, options) => ok(imports.preview('appointments', content, options)),
    bring: (content, options) => imports.import('appointments', content, options),
    async diary() {
      const items = await api
        .db('appointments as visit')
        .join('appointment_items as item', 'item.appointment_id', 'visit.id')
        .select('item.*', 'client_name')
        .where('salon_id', salon.id)
        .orderBy(['item.starts_at', 'item.id']);
      return items.map((item) =>
        [
          formatDateTime(item.starts_at),
          item.client_name,
          item.name,
          item.staff_name,
          item.price,
          item.duration,
        ]
          .join(' | ')
          .replace(/\s/g, ' '),
      );
    },
  };
}

const messagesOf = ({ errors }) =>
  errors.map(({ line, message }) => `${line}: ${message}`.replace(/\s/g, ' '));

describe('a hand-made diary', () => {
  const file = fixture('moving-in/bookings-diary.csv');
  const answersFor = ({ facial }) => ({
    matches: [
      { field: 'service', text: 'Gold Facial', as: facial.id },
      { field: 'staff', text: 'Pinky', as: 'new' },
    ],
  });

  test('stores nothing until its unknown names are matched', async () => {
    const salon = await salonWithDiary();
    const { status, body } = await salon.bring(file);
    expect(status).toBe(400);
    expect(body.unknown).toEqual([
      { field: 'service', text: 'Gold Facial', lines: [7], answered: false, likely: [salon.facial.id] },
      { field: 'staff', text: 'Pinky', lines: [7], answered: false, likely: [] },
    ]);
    expect(await salon.diary()).toEqual([]);
    expect(await salon.imports.list('clients')).toEqual([]);
  });

  test('comes in with its clients, members and prices, and accounts for every line', async () => {
    const salon = await salonWithDiary();
    await ok(salon.imports.import('clients', 'Asha Rao 98765 43210'));
    const report = await ok(salon.bring(file, answersFor(salon)));

    expect(await salon.diary()).toEqual([
      'Wed, 9 Jan, 11:00 AM | Meera Rao | Haircut | Meher | 500 | 60',
      'Wed, 9 Jan, 4:30 PM | Asha Rao | Haircut | Meher | 450 | 60',
      'Wed, 9 Jan, 5:30 PM | Asha Rao | Facial | Meher | 810 | 30',
      'Thu, 10 Jan, 5:30 PM | Sunita | Facial | Pinky | 900 | 30',
      'Mon, 14 Jan, 10:00 AM | Tara Bhatt | Haircut | Meher | 500 | 60',
    ]);
    expect((await salon.visits())[1]).toMatchObject({
      status: 'confirmed',
      note: 'No ammonia',
      total_price: 1260,
    });
    expect(report.skipped.map(({ line, message }) => [line, message])).toEqual([
      [1, 'Above the header'],
      [4, '2 Jan 2030 is in the past'],
      [9, 'A total'],
    ]);
    expect(report.namesakes).toMatchObject([{ name: 'Meera Rao', answered: false }]);
    expect(report.totals).toEqual([
      { label: 'New bookings', count: 4, amount: 3160 },
      { label: 'Services with Meher', count: 4, amount: 2260 },
      { label: 'Services with Pinky', count: 1, amount: 900 },
      { label: 'New clients', count: 3, amount: null },
    ]);
    expect(await salon.times({ staff_id: salon.member.id })).not.toContain('11:00');
  });

  test('adds nothing again, though visits were moved and cancelled and a client renamed', async () => {
    const salon = await salonWithDiary();
    const corrections = [{ line: 8, values: { time: '3 pm' } }];
    await ok(salon.bring(file, { ...answersFor(salon), corrections }));
    const [meera, asha, sunita] = await salon.visits();
    await ok(salon.owner.put(`/api/appointments/${meera.id}`, { date: at(THURSDAY, '11:00') }));
    await ok(salon.owner.put(`/api/appointments/${asha.id}/status`, { status: 'cancelled' }));
    await ok(salon.owner.put(`/api/clients/${sunita.client_id}`, { name: 'Sunita Jain' }));
    const before = [await salon.diary(), await salon.imports.list('clients')];

    expect(await ok(salon.bring(file))).toMatchObject({ new_count: 0, unknown: [] });
    const resaved = `${HEADER}2030-01-09,11:00,MEERA RAO,+919876543210,Haircut,Meher`;
    expect(await ok(salon.bring(resaved))).toMatchObject({ new_count: 0, rows: [{ known: true }] });
    expect([await salon.diary(), await salon.imports.list('clients')]).toEqual(before);
  });
});

test('nobody is told, and reminders are set only on request', async () => {
  const salon = await salonWithDiary();
  await ok(salon.imports.import('clients', 'Asha Rao 98765 43210 asha@example.com'));
  const outbox = await api.db('outbox').pluck('id');
  await ok(salon.bring(`${HEADER}${WEDNESDAY},11 am,Asha Rao,9876543210,Haircut,`));
  await ok(salon.bring(`${HEADER}${THURSDAY},11 am,Asha Rao,9876543210,Haircut,`, { remind: true }));

  const alarms = (await salon.visits()).map(({ id }) =>
    api.db('visit_alarms').where('appointment_id', id).pluck('kind'),
  );
  expect(await Promise.all(alarms)).toEqual([[], ['remind', 'remind']]);
  expect(await api.db('outbox').pluck('id')).toEqual(outbox);
  expect(await api.db('sales').where('salon_id', salon.id)).toEqual([]);
});

test("clashes with the diary and within the file need the owner's word, and hours only warn", async () => {
  const salon = await salonWithDiary();
  const desk = { name: 'Ila Bose', service_ids: [salon.haircut.id], date: at(WEDNESDAY, '11:00') };
  await ok(salon.owner.post(`/api/salons/${salon.id}/appointments`, desk));
  const file = `${HEADER}9/1/30,11.30 am,Asha,,Haircut,Meher\n9/1/30,12.15 pm,Tara,,Facial,Meher\n8/1/30,11 am,Uma,,Facial,Meher\n9/1/30,11 am,Ila Bose,,Haircut,Meher`;

  const { rows } = await salon.preview(file);
  expect(rows.map(({ clash, warnings, known }) => [clash?.replace(/\s/g, ' '), warnings, known])).toEqual([
    ['Meher has Ila Bose from 11:00 AM to 12:00 PM', [], false],
    ['Meher has Asha (line 2) from 11:30 AM to 12:30 PM', [], false],
    [undefined, ['The salon is closed that day'], false],
    [undefined, [], true],
  ]);
  expect((await salon.bring(file)).body.errors).toMatchObject([{ fields: ['keep_clashes'] }]);
  expect((await ok(salon.bring(file, { keep_clashes: true }))).new_count).toBe(3);
});

test('"anyone" leaves a member free for the line that names them', async () => {
  const salon = await salonWithDiary();
  await salon.addMember({ name: 'Ravi Kumar' });
  await ok(salon.bring(`${HEADER}9/1/30,11 am,Asha,,Haircut,\n9/1/30,11.30 am,Tara,,Haircut,meher`));
  expect((await salon.diary()).map((item) => item.split(' | ')[3])).toEqual(['Ravi Kumar', 'Meher']);
});

test('explicit columns give visits of several services, and keep namesakes and families apart', async () => {
  const salon = await salonWithDiary();
  await salon.addMember({ name: 'Ravi' });
  await salon.addService({ name: 'Cut, Wash + Dry', price: 700, duration: 45 });
  await ok(
    salon.imports.import(
      'clients',
      'Client ID,Name,Phone\n1,Sunita,\n2,Sunita,\n3,Asha Rao,9876543210\n4,Asha,9876543210',
    ),
  );
  const report = await ok(
    salon.bring(`Booking,Date,Start,Client ID,Client,Phone,Service,Member,Price,Duration,Source,Note
7,2030-01-09,06:00,2,Sunita,,Haircut,Meher,450,50,Walk-in,Bride
7,2030-01-09,06:50,2,Sunita,,"Cut, Wash + Dry",Ravi,from 800,45,Walk-in,Bride
8,2030-01-09,07:35,2,Sunita,,Facial,Ravi,0,30,,
9,2030-01-10,15:00,4,Asha,98765 43210,Facial,Meher,900,30,,
10,2030-01-10,15:00,1,Sunita,,Facial,Ravi,900,30,,`),
  );
  expect(report).toMatchObject({ new_count: 4, namesakes: [], ignored_columns: [] });
  const ids = await api.db('clients').where('salon_id', salon.id).orderBy('id').pluck('id');
  expect(await salon.visits()).toMatchObject([
    { client_id: ids[1], date: at(WEDNESDAY, '06:00'), total_price: 1250, note: 'Bride', source: 'walk_in' },
    { client_id: ids[1], total_price: 0 },
    { client_id: ids[3] },
    { client_id: ids[0] },
  ]);
  expect((await salon.diary())[1]).toBe('Wed, 9 Jan, 6:50 AM | Sunita | Cut, Wash + Dry | Ravi | 800 | 45');
});

test('a name that two clients have is asked about once', async () => {
  const salon = await salonWithDiary();
  await ok(salon.imports.import('clients', 'Sunita 98765 43210\nSunita 99887 76655'));
  const file = `${HEADER}9/1/30,11 am,Sunita,,Haircut,\n10/1/30,11 am,Sunita,,Haircut,`;
  const { namesakes } = await salon.preview(file);
  expect(namesakes).toHaveLength(1);
  const { key } = namesakes[0].matches[1];
  await ok(salon.bring(file, { namesakes: [{ line: 2, same_as: key }] }));
  expect((await salon.visits()).map(({ client_id }) => `client ${client_id}`)).toEqual([key, key]);
});

test('a file with the month first is refused until the owner says so', async () => {
  const salon = await salonWithDiary();
  const file = `${HEADER}2/1/2030,11 am,Asha,,Haircut,\n1/25/2030,11 am,Tara,,Haircut,`;
  expect(messagesOf(await salon.preview(file))).toEqual([
    '3: This file seems to have the month before the day, as in "1/25/2030" on line 3. Say which comes first',
  ]);
  const { rows } = await salon.preview(file, { date_order: 'month_first' });
  expect(rows.map(({ starts_at }) => starts_at)).toEqual([
    at('2030-02-01', '11:00'),
    at('2030-01-25', '11:00'),
  ]);
});

test("a workbook's dates and times are read, unless Excel seems to have swapped them", async () => {
  const salon = await salonWithDiary();
  const serial = (day) => (Date.parse(day) - Date.parse('1899-12-30')) / 86_400_000;
  const header = ['Date', 'Time', 'Client', 'Service'];
  const sheet = [
    header,
    [{ time: serial(WEDNESDAY) }, { time: 0.6875 }, 'Asha', 'Haircut'],
    [{ time: serial(THURSDAY) + 0.5 }, '', 'Tara', 'Haircut'],
  ];
  const { rows } = await salon.preview(workbookOf({ Diary: sheet }));
  expect(rows.map(({ starts_at }) => starts_at)).toEqual([at(WEDNESDAY, '16:30'), at(THURSDAY, '12:00')]);

  const swapped = workbookOf({
    Diary: [
      header,
      [{ time: serial('2030-09-01') }, '11 am', 'Asha', 'Haircut'],
      ['25/1/2030', '11 am', 'Tara', 'Haircut'],
    ],
  });
  expect(messagesOf(await salon.preview(swapped))[0]).toContain(
    'Excel may have swapped the day and the month in "01/09/2030"',
  );
  const mended = await salon.preview(swapped, { date_order: 'month_first' });
  expect(mended.rows.map(({ starts_at }) => starts_at)).toEqual([
    at(WEDNESDAY, '11:00'),
    at('2030-01-25', '11:00'),
  ]);
});

test('each wrong line names its cause, and one of them stops the whole file', async () => {
  const salon = await salonWithDiary();
  const { status, body } = await salon.bring(`Date,Time,End,Client,Service,Staff,Status
25/1/30,11 am,,Asha,Haircut,,
1/26/30,11 am,,Bela,Haircut,,
25/1/30,8.30,,Charu,Haircut,,
25/1/30,,,Devi,Haircut,,
25/1/30,3 pm,2 pm,Esha,Haircut,,
25/1/33,3 pm,,Farah,Haircut,,
25/1/30,3 pm,,,,,
25/1/30,3 pm,,Gita,Haircut,"Meher, any",
soon,,,Hema,,,Cancelled`);
  expect(status).toBe(400);
  expect(messagesOf(body)).toEqual([
    '3: "1/26/30" has the month before the day. Write the day first, like 25/01/2027',
    '4: 8:30 could be morning or evening. Add am or pm',
    '5: The time is missing',
    '6: It must end from 5 minutes to 12 hours after its start at 3:00 PM',
    '7: 25 Jan 2033 is more than two years away',
    '8: The name is missing. The service is missing',
    '9: Name one member for the booking, or one for each service in turn',
  ]);
  expect(body.skipped).toMatchObject([{ line: 10, message: 'Its status is "Cancelled"' }]);
  expect(await salon.diary()).toEqual([]);
});

test("another salon's member or service is no match", async () => {
  const [salon, other] = [await salonWithDiary(), await salonWithDiary()];
  const matches = [
    { field: 'service', text: 'Spa', as: other.haircut.id },
    { field: 'staff', text: 'Pinky', as: other.member.id },
  ];
  const { body } = await salon.bring(`${HEADER}9/1/30,11 am,Asha,,Spa,Pinky`, { matches });
  expect(body.unknown).toMatchObject([{ answered: false }, { answered: false }]);
});

test('a retry reports what its first try added, and two at once add one', async () => {
  const salon = await salonWithDiary();
  const file = `${HEADER}9/1/30,11 am,Asha,,Haircut,\n9/1/30,12 pm,Asha,,Facial,`;
  const send = (key) => ok(salon.imports.import('appointments', file, {}, { 'Idempotency-Key': key }));
  const counts = (await Promise.all([send('a'), send('b')])).map(({ new_count }) => new_count);
  expect(counts.toSorted()).toEqual([0, 1]);
  expect([(await send('a')).new_count, (await send('b')).new_count]).toEqual(counts);
  expect(await salon.visits()).toHaveLength(1);
});

test('a file of too many upcoming lines is refused with the limit', async () => {
  const salon = await salonWithDiary();
  const { errors } = await salon.preview(HEADER + '9/1/30,11 am,Asha,,Haircut,\n'.repeat(5001));
  expect(errors[0].message).toContain('One file can bring 5,000 upcoming lines');
});
