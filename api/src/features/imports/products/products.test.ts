import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon, workbookOf } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const figures = (rows) => rows.map((row) => [row.name, row.price, row.gst_rate, row.stock]);
const preview = async (content, options) => ok((await emptySalon(api)).preview('products', content, options));

const HOME_MADE = `Stock list, March
Sr No,Product,MRP (Rs.),GST %,HSN Code,Bar Code,Min Qty,Qty
1,Argan Serum,"₹1,590/-",18%,3305 90 11,8 901030 865237,3,12 pcs
2,Shampoo 250 ml,420.00,5,33051090,'0012345678905,,(-)2 Nos
3,Kajal,99,Exempt,-,,,
,Total,,,,,,10`;

test('a home-made list is imported with its stock, and a second time adds nothing', async () => {
  const salon = await emptySalon(api);
  expect(await ok(salon.import('products', HOME_MADE))).toMatchObject({ new_count: 3 });
  const shelf = await salon.list('products');
  expect(shelf).toMatchObject([
    { name: 'Argan Serum', price: 1590, hsn: '33059011', barcode: '8901030865237', stock: 12, low_stock: 3 },
    { name: 'Kajal', price: 99, gst_rate: 0, hsn: null, stock: 0 },
    { name: 'Shampoo 250 ml', price: 420, gst_rate: 5, barcode: '0012345678905', stock: -2, low_stock: 2 },
  ]);
  expect(await ok(salon.owner.get(`/api/products/${shelf[2].id}/stock`))).toMatchObject([
    { kind: 'counted', quantity: -2, stock: -2 },
  ]);

  await ok(salon.owner.put(`/api/products/${shelf[0].id}`, { name: 'Serum', price: 1600 }));
  const again = await ok(salon.import('products', HOME_MADE));
  expect([again.new_count, again.rows[0].remark]).toEqual([0, 'It keeps the name Serum, ₹1,600']);
  expect(await salon.list('products')).toHaveLength(3);
});

test("a billing app's list gives the sale price, with tax added where it says that there is none", async () => {
  const { rows, errors } = await preview(
    `Item name*,Item code,HSN,Default Mrp,Sale price,Purchase price,Opening stock quantity,Minimum stock quantity,Tax Rate,Inclusive Of Tax
Serum,A1,3305,650,590,312.50,4.0,1,GST@18%,Y
Wax,A2,3305,600,423.73,,2,,IGST@18%,N
Comb,A3,9615,80,0,,0,,GST@5%,N`,
  );
  expect(errors).toEqual([]);
  expect(figures(rows)).toEqual([
    ['Serum', 590, 18, 4],
    ['Wax', 500, 18, 2],
    ['Comb', 80, 5, 0],
  ]);
  expect(rows[0]).toMatchObject({ cost: 313, barcode: 'A1', low_stock: 1 });
});

test("a stock summary's Rate is a cost, so it is never sold at that", async () => {
  const summary = 'Particulars,Closing Balance,,\n,Quantity,Rate,Value\nSerum,6 Nos,312.50,1875.00';
  const { errors, columns } = await preview(summary);
  expect(columns.map(({ field }) => field)).toEqual(['name', 'stock', 'cost', null]);
  expect(errors[0].message).toContain('No column was recognised as the price');
});

test('a workbook keeps whole barcodes, and a rate may be a fraction or one half', async () => {
  const rows = [
    ['Item', 'Price', 'CGST', 'SGST', 'EAN'],
    ['Serum', 590, 0.09, 0.09, 8901030865237],
    ['Shampoo', 420, 2.5, 2.5],
  ];
  expect((await preview(await workbookOf({ Stock: rows }))).rows).toMatchObject([
    { gst_rate: 18, barcode: '8901030865237' },
    { gst_rate: 5 },
  ]);
});

test('a pasted list takes one rate for the lines that have none', async () => {
  const list = '1. Niacinamide 10% Serum 30 ml - ₹599, 18%\n2. Shampoo 250ml Rs. 1,200/-\n3. Wax 500 + GST';
  expect((await preview(list)).errors.map(({ fields }) => fields)).toEqual([['gst_rate'], ['gst_rate']]);
  expect(figures((await preview(list, { default_gst_rate: 5 })).rows)).toEqual([
    ['Niacinamide 10% Serum 30 ml', 599, 18, 0],
    ['Shampoo 250ml', 1200, 5, 0],
    ['Wax', 525, 5, 0],
  ]);
});

test('each bad line is named with its cause, and nothing is stored', async () => {
  const salon = await emptySalon(api);
  const { status, body } = await salon.import(
    'products',
    `Name,Price,GST,Barcode,Stock
Serum,590,18,8901,1
Serum,590,18,8901,1
serum,790,18,,1
Wax,300,18,8901,1
Oil,300,18,8.90103E+12,1
Gel,99.50,18,,1
Mask,300,9,,250 ml`,
  );
  expect(status).toBe(400);
  expect(body.skipped).toMatchObject([{ line: 3, message: 'The same as line 2' }]);
  expect(body.errors.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^4 Line 2 has this name too/),
    '5 Line 2 has this barcode too',
    expect.stringMatching(/^6 A spreadsheet shortened this barcode/),
    expect.stringMatching(/^7 "99.50" is not in whole rupees/),
    expect.stringMatching(/^8 "9" is not a GST rate.*"250 ml" is not a whole number of pieces/),
  ]);
  expect(await salon.list('products')).toEqual([]);
});

test("one salon's export is another's import, and no spreadsheet shortens its barcodes or runs its names", async () => {
  const [from, to] = [await emptySalon(api), await emptySalon(api)];
  await ok(from.import('products', HOME_MADE));
  await ok(
    from.owner.post(`/api/salons/${from.id}/products`, {
      name: '=Gel, "wet"',
      price: 0,
      gst_rate: 5,
      cost: 40,
    }),
  );

  const file = await ok(from.owner.get(`/api/salons/${from.id}/products/export`));
  expect(file).toContain('8901 0308 6523 7');
  expect(file).toContain(`"'=Gel`);
  await ok(to.import('products', file));
  const bare = async (salon) =>
    (await salon.list('products')).map((each) => ({ ...each, id: 0, salon_id: 0 }));
  expect(await bare(to)).toEqual(await bare(from));
});
