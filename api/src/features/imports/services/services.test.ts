import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon, fixture, workbookOf } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const MENU = [
  { name: 'Haircut & Styling', category: 'Haircut', price: 500, duration: 60, price_from: false },
  { name: 'Classic Manicure', category: 'Manicure', price: 300, duration: 45, price_from: false },
  { name: 'Bridal Makeup', category: 'Makeup', price: 15_000, duration: 150, price_from: false },
];
const CLEAN = fixture('services-clean.csv').toString();
const TABS = fixture('services-spreadsheet.csv').toString().replaceAll(';', '\t');

const FILES = {
  'services-clean.csv': CLEAN,
  'services-spreadsheet.csv': fixture('services-spreadsheet.csv'),
  'services-rate-card.txt': fixture('services-rate-card.txt'),
  "Excel's Unicode text": Buffer.from(TABS, 'utf16le'),
  "Notepad's big-endian UTF-16": Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
  'a sep line, old Mac line ends and a total': `sep=,\n${CLEAN}Total,,15800,255,`.replaceAll('\n', '\r'),
  'a rate card written with commas':
    'Haircut & Styling, Rs 500, 1 hr\nClassic Manicure, Rs 300, 45 min\nBridal Makeup, Rs 15,000, 150 min',
  'cells pasted without a header':
    '1\tHaircut & Styling\t500\t1 hr\n2\tClassic Manicure\t300\t45 min\n3\tBridal Makeup\t15,000\t2:30',
  'hours in the header, and headings between the rows':
    'Service,Price,Time (hrs)\nHAIR,,\nHaircut & Styling,500,1\nNAILS,,\nClassic Manicure,300,0.75\nBridal Makeup,15000,2.5',
  'a workbook with a cover sheet': workbookOf({
    Cover: [['Gulmohar Hair Studio']],
    Rates: [
      ['Rate list'],
      [],
      ['S. No.', 'Service', 'Rate', 'Time'],
      [1, 'Haircut & Styling', 500, 60],
      [2, 'Classic Manicure', '₹300', { time: 45 / 1440 }],
      [3, 'Bridal Makeup', 15_000, { time: 150 / 1440 }],
    ],
  }),
};

test.each(Object.entries(FILES))('%s gives the same three services, once', async (_name, file) => {
  const salon = await emptySalon(api);
  expect(await ok(salon.preview('services', file))).toMatchObject({ rows: MENU, errors: [], new_count: 3 });
  expect(await salon.list('services')).toEqual([]);

  await ok(salon.import('services', file));
  expect(await ok(salon.import('services', file))).toMatchObject({ rows: MENU, new_count: 0 });
  expect(await salon.list('services')).toMatchObject(MENU);
});

test('a file with problems names each line and its cause, and stores nothing', async () => {
  const salon = await emptySalon(api);
  const preview = await ok(salon.preview('services', fixture('services-problems.csv')));
  expect(preview).toMatchObject({
    rows: [
      { line: 2, price: 500, price_from: false },
      { line: 4, price: 2500, price_from: true },
    ],
    errors: [
      { line: 3, message: expect.stringContaining('"on request" is not a price') },
      { line: 5, message: 'The duration is missing' },
    ],
  });

  const refused = await salon.import('services', fixture('services-problems.csv'));
  expect(refused.status).toBe(400);
  expect(refused.body).toEqual({
    ...preview,
    code: 'import_errors',
    message: expect.stringContaining('Line 3'),
  });
  expect(await salon.list('services')).toEqual([]);
});

test('the owner corrects a line, leaves one out and gives all missing durations at once', async () => {
  const salon = await emptySalon(api);
  const corrections = [{ line: 3, values: { price: '900 onwards' } }];
  await ok(
    salon.import('services', fixture('services-problems.csv'), {
      corrections,
      leave_out: [4],
      default_duration: 15,
    }),
  );
  expect(await salon.list('services')).toMatchObject([
    { name: 'Haircut & Styling', duration: 60 },
    { name: 'Hair Spa', price: 900, price_from: true, duration: 45 },
    { name: 'Eyebrow Threading', category: 'Threading', duration: 15 },
  ]);
});

test('unknown columns are reported, and can be mapped by hand', async () => {
  const salon = await emptySalon(api);
  const file = 'Service,Baner,Aundh,Time\nHaircut,300,500,30';
  expect(await ok(salon.preview('services', file))).toMatchObject({
    rows: [],
    errors: [{ line: 1, fields: ['price'] }],
    ignored_columns: ['Baner', 'Aundh'],
  });
  expect(
    await ok(salon.preview('services', file, { columns: ['name', null, 'price', 'duration'] })),
  ).toMatchObject({
    rows: [{ name: 'Haircut', price: 500 }],
    ignored_columns: ['Baner'],
  });
});

test('private remarks do not become a public description', async () => {
  const salon = await emptySalon(api);
  expect(
    await ok(salon.preview('services', 'Name,Price,Time,Remarks\nHaircut,500,30,low margin')),
  ).toMatchObject({
    rows: [{ description: null }],
    ignored_columns: ['Remarks'],
  });
});

test('a stray thousands comma is not read as two values', async () => {
  const salon = await emptySalon(api);
  const report = await ok(salon.preview('services', 'Name,Price,Duration\nGold Facial,1,500,60'));
  expect(report).toMatchObject({
    rows: [],
    errors: [{ line: 2, message: expect.stringContaining('comma') }],
  });
});

test('a service edited since is left alone, and a second length of it is added', async () => {
  const salon = await emptySalon(api);
  await ok(salon.import('services', 'Swedish Massage 1500 60 min\nHaircut 500 30 min'));
  const [, haircut] = await salon.list('services');
  await ok(salon.owner.put(`/api/services/${haircut.id}`, { price: 700 }));

  await ok(
    salon.import('services', 'Swedish Massage 2000 90 min\nSwedish Massage 1500 60 min\nHAIRCUT 500 30 min'),
  );
  expect((await salon.list('services')).map(({ price }) => price)).toEqual([1500, 700, 2000]);
});

test('two imports at once add each service once, and search finds them', async () => {
  const salon = await emptySalon(api);
  await Promise.all([ok(salon.import('services', CLEAN)), ok(salon.import('services', CLEAN))]);
  expect(await salon.list('services')).toHaveLength(3);

  const admin = await api.signIn('admin');
  await ok(admin.put(`/api/admin/salons/${salon.id}/approval`, { approved: true }));
  expect(await ok(api.visitor().get('/api/salons?search=classic+manicure'))).toMatchObject([
    { id: salon.id },
  ]);
});

test('an import cannot overfill the menu', async () => {
  const salon = await emptySalon(api);
  const lines = Array.from({ length: 1000 }, (_, index) => `Style ${index},500,30`);
  await ok(salon.import('services', ['Name,Price,Duration', ...lines].join('\n')));
  const { status, body } = await salon.import('services', CLEAN);
  expect([status, body.message]).toEqual([400, expect.stringContaining('at most 1000 services')]);
});

test("a rate card that is before tax gains the salon's rate, and only once", async () => {
  const salon = await emptySalon(api);
  const send = (card) => salon.import('services', card, { add_tax: true });
  const card = 'Haircut 500, 1 hr\nFacial from 999, 45 min';
  expect((await send(card)).body.rows[0]).toMatchObject({ price: 525, price_before_tax: 500 });
  expect((await send(card)).body.new_count).toBe(0);

  const registration = {
    scheme: 'regular',
    gstin: '27AAPFU0939F1ZV',
    legal_name: 'Gulmohar LLP',
    prefix: 'GH',
  };
  const again = await salon.owner.put(`/api/salons/${salon.id}/tax`, { ...registration, add_tax: true });
  expect(again.body.code).toBe('tax_already_added');

  await salon.owner.put(`/api/salons/${salon.id}/tax/rates`, { gst_rate: 18 });
  await send('Manicure 500, 30 min');
  expect((await salon.list('services')).map(({ price }) => price)).toEqual([525, 1049, 590]);
  expect((await send('Name,Price,Duration\nWedding,999999,60')).body.errors).toMatchObject([
    { fields: ['price'] },
  ]);
});
