import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { emptySalon, fixture } from '../../testing/imports';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const services = (...rows) =>
  rows.map(([name, price, category, audience = 'everyone']) => ({ name, price, category, audience }));
const clients = (...rows) =>
  rows.map(([name, phone, notes = null, email = null]) => ({
    name,
    phone: phone && `+91${phone}`,
    notes,
    email,
  }));

// biome-ignore format: one record to a line
const FILES = {
  'services-length-rows-under-heading.txt': services(
    ['Hair Spa (Short hair)', 800, 'Hair Styling'],
    ['Hair Spa (Long hair)', 1200, 'Hair Styling'],
    ['Smoothening (Short hair)', 3500, 'Hair Styling'],
    ['Smoothening (Long hair)', 5500, 'Hair Styling'],
  ),
  'services-name-then-price-line.txt': services(
    ['Brows', 45, 'Threading'],
    ['Chin', 35, 'Threading'],
    ['Papaya Facial', 650, 'Facial'],
  ),
  'services-audience-ends.txt': services(
    ['Layer Cut', 600, 'Haircut', 'women'],
    ['Hair Cut', 200, 'Haircut', 'men'],
    ['Shave', 100, 'Beard', 'men'],
    ['Pearl Facial', 900, 'Facial'],
    ['Bridal Makeup', 12_000, 'Bridal'],
  ),
  'services-merged-category.xlsx': services(
    ['Fruit Glow', 700, 'Facial'],
    ['Gold Radiance', 1200, 'Facial'],
    ['Full Arms', 300, 'Waxing'],
    ['Underarms', 80, 'Waxing'],
  ),
  'services-dash-slash-price.txt': services(['Nose Wax', 70, 'Waxing'], ['Midriff Wax', 420, 'Waxing']),
  'services-hindi-categories.txt': services(
    ['बाल कटिंग', 150, 'Haircut'],
    ['दाढ़ी', 80, 'Beard'],
    ['गोल्ड फेशियल', 900, 'Facial'],
  ),
  'services-wrong-category-or-audience.txt': services(
    ['Upper Lip Wax', 70, 'Waxing'],
    ['Eyebrow Wax', 110, 'Waxing'],
    ['Hair Mehndi', 300, 'Hair Coloring'],
  ),
  'services-mixed-case-heading-in-table.txt': services(
    ['Herbal Shampoo', 180, 'Hair Styling'],
    ['Back Scrub', 450, 'Body Care'],
  ),
  'services-chart-sheet.xlsx': services(['Layer Cut', 550, 'Haircut'], ['Fruit Facial', 700, 'Facial']),
  'services-iso-time-cell.xlsx': [{ name: 'Layer Cut', price: 550, duration: 45 }],
  'clients-repeats-with-notes.csv': clients(
    ['Sunita', null, 'Aundh, colour 5.3'],
    ['Sunita', null, 'Kothrud, allergic to PPD'],
    ['Asha Rao', 9000011111, 'Allergic to ammonia\nOwes Rs 500'],
  ),
  'clients-middle-name.csv': clients(['Ram Kumar Yadav', 9000011111], ['Sneha Bridal', 9000022222]),
  'clients-other-phone-columns.csv': clients(['Ila Bose', 9000011111], ['Uma Nair', 9000022222], ['Jia Shah', 9000033333]),
  'clients-two-emails.csv': clients(['Ila Bose', 9000011111, 'Other email: ila.b@example.org', 'ila@example.com']),
  'clients-memo-column.csv': clients(['Ila Bose', 9000011111, 'Reacts to ammonia dye']),
  'clients-vcard.vcf': clients(['Ila Bose', 9000011111], ['उमा', 9000022222]),
  'clients-unknown-header.csv': clients(['Ila Bose', null, 'Area: Baner'], ['Uma Nair', null, 'Area: Aundh']),
};

test.each(Object.entries(FILES))('%s is read whole, and a second import adds nothing', async (name, rows) => {
  const [kind] = name.split('-');
  const salon = await emptySalon(api);
  const send = () => ok(salon.import(kind, fixture(`real/${name}`), { default_duration: 30 }));

  expect(await send()).toMatchObject({ rows, errors: [], ignored_columns: [], new_count: rows.length });
  expect(await send()).toMatchObject({ new_count: 0, updated_count: 0, namesakes: [] });
  const stored = await salon.list(kind);
  expect(stored).toHaveLength(rows.length);
  expect(stored).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
});

test('services-several-prices.txt gives each price its service, and asks for the one that has none', async () => {
  const salon = await emptySalon(api);
  const file = fixture('real/services-several-prices.txt');
  expect(await ok(salon.preview('services', file, { default_duration: 30 }))).toMatchObject({
    rows: [
      { line: 1, part: 0, name: 'Hair Spa (Short)', price: 800 },
      { line: 1, part: 1, name: 'Hair Spa (Medium)', price: 1000 },
      { line: 1, part: 2, name: 'Hair Spa (Long)', price: 1200 },
      { line: 2, name: 'Forehead', price: 30 },
      { line: 2, name: 'Chin', price: 40 },
    ],
    errors: [{ line: 3, message: 'The price is missing', values: { name: 'Hair Botox' } }],
  });
});

test('services-opendocument.ods is refused by its name', async () => {
  const salon = await emptySalon(api);
  expect(await salon.preview('services', fixture('real/services-opendocument.ods'))).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('OpenDocument') },
  });
});
