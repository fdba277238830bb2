import {
  chooseFromMenu,
  click,
  enter,
  fill,
  find,
  follow,
  ok,
  openSalon,
  openTill,
  paid,
  press,
  see,
  seeNo,
  select,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it("adds a scanned product without the scanner's Enter sending the form, and counts its stock", async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/products', owner);
  await press('Add Product');
  await fill('Name', 'Argan Serum');
  await fill('Price (₹)', 'Rs. 1,590/-');
  await select('GST rate', '18%');
  await enter('Barcode (optional)', '8901030865237');
  expect(await find('textbox', 'Price (₹)')).toHaveFocus();
  await enter('In stock now', '5');
  await see('5 in stock');

  await press('Update Stock of Argan Serum');
  await press('Counted');
  await enter('How many are on the shelf?', '2');
  await see('Only 2 left');
  await find('button', 'Running low (1)');

  await chooseFromMenu('More for Argan Serum', 'Stock History');
  await see('−3');
  expect(await ok(owner.get(`/api/salons/${id}/products`))).toMatchObject([
    { price: 1590, gst_rate: 18, barcode: '8901030865237', stock: 2 },
  ]);
});

it('edits a product, dates a change of its rate, withdraws that, and deletes it', async () => {
  const { owner, serum, read } = await openTill(api);
  await open('/dashboard/products', owner);
  await chooseFromMenu('More for Serum', 'Edit');
  await enter('Price (₹)', '650');
  await see('₹650');

  await chooseFromMenu('More for Serum', 'Change GST from a Date');
  await select('GST rate', '5%');
  await press('Save');
  await see('GST 18%, 5% from 8 Jan 2030');
  await chooseFromMenu('More for Serum', 'Change GST from a Date');
  await press('Withdraw This Change');
  await see('GST 18% · HSN 3305');
  expect(await read(`products/${serum.id}`)).toMatchObject({ price: 650, stock: 10, next_gst_rate: null });

  await chooseFromMenu('More for Serum', 'Delete');
  await see('You have 10 in stock');
  await press('Delete Product');
  await see('No products yet');
});

it('shows a desk what was oversold, and the bill that did it, but no way to edit', async () => {
  const till = await openTill(api);
  const sale = await ok(
    till.sell({ lines: [{ product_id: till.serum.id, quantity: 11 }], ...paid('cash', 6490) }),
  );
  await open('/dashboard/products?only=low', (await till.deskLogin()).desk);
  await see('1 short: count it');
  await seeNo('button', 'Add Product');
  await press('More for Serum');
  await seeNo('menuitem', 'Edit');
  await click('menuitem', 'Stock History');
  expect(await find('link', `Bill ${sale.number}`)).toHaveAttribute('href', `/dashboard/sales/${sale.id}`);
});

it('imports a price list that is before tax and has no rates', async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/products', owner);
  await follow('Import');
  await fill('Paste your price list', 'Argan Serum - ₹500\nHair Wax - ₹200');
  await press('Preview');
  await select('GST rate for every product that has none', '18%');
  await click('checkbox', /before GST/);
  await see('₹500 before GST');
  await press('Import 2 products');
  await see('2 products imported');
  expect(await ok(owner.get(`/api/salons/${id}/products`))).toMatchObject([{ price: 590 }, { price: 236 }]);
});
