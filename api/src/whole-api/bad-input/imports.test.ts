import { CLIENT_IMPORT_FIELDS, PRODUCT_IMPORT_FIELDS, SERVICE_IMPORT_FIELDS } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptySalon, fixture, workbookOf } from '../../testing/imports';
import { ODD_TEXT } from '../../testing/odd-values';
import { useTestApi } from '../../testing/test-api';

const RUNS = process.env.THOROUGH ? 1000 : 50;
const api = useTestApi();

// biome-ignore format: one kind a line
const PIECES = [
  ...ODD_TEXT, 'ﷺ'.repeat(80), '💇'.repeat(40), 'x'.repeat(3000), '', '"', '""',
  'Haircut', 'Name', 'Price', 'Duration', 'Phone', 'HAIR:', '98765 43210', '+44 20 7946 0958', 'tara@example.com',
  '500', '₹1,500/-', '300-500', '1h 30m', '45 min', '0', '-1', '1e308', '9'.repeat(400), '1:30', '1.5k',
];
const cell = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

const SAMPLES = {
  services: {
    fields: SERVICE_IMPORT_FIELDS,
    rows: [
      ['Service', 'Price', 'Duration', 'Category', 'Description'],
      ['Haircut', '500', '45', 'Hair', 'With a wash'],
    ],
    files: ['services-clean.csv', 'services-rate-card.txt', 'services-spreadsheet.csv'],
  },
  clients: {
    fields: CLIENT_IMPORT_FIELDS,
    rows: [
      ['Name', 'Last name', 'Phone', 'Email', 'Notes'],
      ['Tara', 'Bhatt', '98765 43210', 'tara@example.com', 'Mornings'],
    ],
    files: ['clients.csv'],
  },
  products: {
    fields: PRODUCT_IMPORT_FIELDS,
    rows: [
      ['Item', 'MRP', 'GST', 'Barcode', 'Qty'],
      ['Serum', '590', '18%', '8901030865237', '12'],
    ],
    files: ['products.csv'],
  },
};

/** Mostly sound rows, since one bad row keeps the others from reaching the database. */
function tableLike([header, sound]) {
  const row = fc.tuple(fc.nat(5), cell).map(([at, odd]) => sound.toSpliced(at, 1, odd));
  const rows = fc.array(fc.oneof(row, row, fc.array(cell, { maxLength: 7 })), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.boolean(), rows).map(([hasHeader, body]) => (hasHeader ? [header, ...body] : body));
}

function damaged(content) {
  const edits = fc.array(fc.tuple(fc.nat(content.length), fc.nat(20), fc.uint8Array({ maxLength: 8 })), {
    maxLength: 3,
  });
  const edit = (bytes, [at, cut, added]) =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
  return edits.map((each) => each.reduce(edit, content));
}

const FILES = {
  'odd text': ({ rows }) =>
    fc
      .tuple(
        tableLike(rows),
        fc.constantFrom(',', ';', '\t', ' - '),
        fc.constantFrom('utf8', 'utf16le', 'latin1'),
      )
      .map(([table, gap, encoding]) => Buffer.from(table.map((row) => row.join(gap)).join('\n'), encoding)),
  'odd workbooks': ({ rows }) =>
    fc
      .tuple(tableLike(rows), fc.oneof(fc.constant(45), fc.double()), fc.boolean())
      .map(([table, number, isTime]) =>
        workbookOf({
          Sheet: table.map((row) =>
            row.map((text) => (text !== '45' ? text : isTime && number ? { time: number } : number)),
          ),
        }),
      ),
  'damaged files': ({ rows, files }) =>
    fc.oneof(
      fc.uint8Array({ maxLength: 300 }),
      ...[workbookOf({ Sheet: rows }), ...files.map(fixture)].map(damaged),
    ),
};

const CASES = Object.keys(SAMPLES).flatMap((kind) => Object.keys(FILES).map((files) => [kind, files]));

test.each(CASES)(
  'importing %s from %s stores them or says why not',
  { timeout: 600_000 },
  async (kind, files) => {
    const field = fc.constantFrom(...SAMPLES[kind].fields);
    const correction = fc.record({
      line: fc.integer({ min: 1, max: 4 }),
      values: fc.dictionary(field, cell, { maxKeys: 2 }),
    });
    const choices = fc.record(
      {
        columns: fc.array(fc.option(field), { maxLength: 7 }),
        corrections: fc.array(correction, { maxLength: 2 }),
      },
      { requiredKeys: [] },
    );
    const salon = await emptySalon(api);
    const seen = new Set();

    await fc.assert(
      fc.asyncProperty(
        FILES[files](SAMPLES[kind]),
        fc.option(choices, { freq: 2 }),
        async (content, options) => {
          const { status, body } = await salon.import(kind, content, options);
          expect([200, 400, 413], body.message).toContain(status);
          seen.add(status);
        },
      ),
      { seed: 2030, numRuns: RUNS },
    );
    expect([...seen]).toEqual(expect.arrayContaining([200, 400]));
    await salon.list(kind);
  },
);
