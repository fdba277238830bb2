import {
  click,
  enter,
  eventually,
  field,
  fill,
  find,
  follow,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  seeNo,
  select,
  sellCard,
  tick,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;

beforeEach(async () => {
  api.setTime(WEDNESDAY, '18:00');
  salon = await openTill(api);
});

const onPaper = (text) => seeIn('region', /^Tax Invoice GH/, text);
const openSale = (sale, who = salon.owner) => open(`/dashboard/sales/${sale.id}`, who);
const owing = (due, lines = [salon.cut()], total = 500) =>
  ok(salon.sell({ client_id: salon.client.id, lines, due, ...paid('cash', total - due) }));

async function printA4() {
  const printed = [];
  const { print } = window;
  window.print = () => printed.push(document.querySelector('[data-print-copy]').textContent);
  onTestFinished(() => {
    window.print = print;
  });
  await press('Print A4');
  await eventually(() => expect(printed).toHaveLength(1));
  window.dispatchEvent(new Event('afterprint'));
  return printed[0];
}

it("prints each row of an A4 invoice with its share of the bill's discount", async () => {
  const lines = [salon.cut(), { product_id: salon.serum.id }];
  await openSale(await ok(salon.sell({ lines, discount: 109, ...paid('cash', 981) })));
  expect(await printA4()).toMatch(/₹500₹50₹428.585%₹450.*₹590₹59₹450.0018%₹531.*Total, tax included₹981/);
});

it("shows a due on the page of the client's next visit", async () => {
  await owing(400);
  const visit = await ok(salon.walkIn('19:00', { client_id: salon.client.id }));
  await open(`/dashboard/appointments/${visit.id}`, salon.owner);
  await see('₹400 is due from an earlier bill.');
});

it('collects a due in part, and lets only the owner write off the rest', async () => {
  const sale = await owing(400);
  await openSale(sale, (await salon.deskLogin()).desk);
  await press('Collect Due');
  await enter('Amount (₹)', '150');
  await onPaper(/Due paid · Cash.*₹150Still due₹250/);
  await seeNo('button', 'Write Off');

  await open('/dashboard/sales', salon.owner);
  await click('tab', 'Who owes');
  await follow(/^Zoya Khan.*₹250.*Since/);
  await press('Write Off');
  await enter('Reason (optional)', 'Moved away');
  await see('Written off');
  expect(await salon.read(`sales/${sale.id}`)).toMatchObject({ due: 0, written_off: 250 });
});

it('refunds a product into stock, and its credit note says what the preview did', async () => {
  await openSale(await owing(200, [salon.cut(), { product_id: salon.serum.id, quantity: 2 }], 1680));
  await press('Refund');
  await press('Refund');
  await see('Choose what to refund');
  await tick(/^Serum ·/);
  await fill('Back into stock', '1');
  const preview = 'Taken off the due₹200Given back · Cash₹390';
  await see(preview);
  await press('Refund ₹590');

  await seeIn('region', /^Credit Note GHC/, preview);
  await seeIn('region', /^Credit Note GHC/, /Against Tax Invoice GH\/29-30\/00001.*1 returned/);
  await onPaper(/RefundedCredit Note GHC.*-₹590/);
  await seeNo('button', 'Undo');
  expect(await api.db('products').where({ id: salon.serum.id }).first()).toMatchObject({ stock: 9 });
});

it('records a missing method with its trace, and adds a tip', async () => {
  await salon.mark(await ok(salon.walkIn('11:00')), 'completed');
  await open('/dashboard/sales?only=unrecorded', salon.owner);
  await follow(/Asha Rao/);
  await press(/^Record the method/);
  await select('Paid by', 'UPI');
  await press('Save Method');
  await seeIn('region', 'Payments', /Corrected from · Method not recorded -₹500.*Corrected to · UPI ₹500/);
  await press('Add Tip');
  await enter('Amount (₹)', '60');
  await seeIn('region', 'Payments', 'Tip · Cash ₹60For Meher');
});

it("names the money and a family's other visits before an undo", async () => {
  const visits = [await ok(salon.walkIn('11:00')), await ok(salon.walkIn('15:00', { name: 'Mira Rao' }))];
  await ok(salon.advance(visits[0], 100));
  await ok(salon.sell({ appointment_ids: visits.map(({ id }) => id), ...paid('upi', 900) }));
  await open(`/dashboard/appointments/${visits[0].id}`, salon.owner);
  await press('Undo Completion');
  await see('To give back · UPI₹900Stays as an advance₹100');
  await see('open again: Asha Rao, Mira Rao');
  await press('Undo Bill');
  await onPaper('VOID');
  expect(await salon.read(`appointments/${visits[1].id}`)).toMatchObject({ status: 'confirmed' });
});

it("keeps a no-show's advance", async () => {
  const visit = await ok(salon.walkIn('11:00'));
  await ok(salon.advance(visit, 210));
  await salon.mark(visit, 'no_show');
  await open(`/dashboard/appointments/${visit.id}`, salon.owner);
  await press('Keep Advance');
  await find('heading', 'Keep the ₹210 advance?');
  await press('Keep Advance');
  await onPaper('No-show fee');
  await seeNo('button', 'Record Refund');
});

it('prints a bill of supply alone, with its declaration and no tax, and sends its link to the client', async () => {
  salon = await openTill(api, { scheme: 'composition' });
  await openSale(await owing(100));
  const printed = await printA4();
  expect(printed).toMatch(
    /Bill of Supply.*Composition taxable person, not eligible to collect tax on supplies/,
  );
  expect(printed).not.toContain('CGST');

  await press('Send Bill');
  const link = (await field('Private link')).value;
  expect(await ok(api.visitor().get(`/api/bills/${link.split('/bill/')[1]}`))).toMatchObject({ total: 500 });
  expect((await find('link', 'WhatsApp')).href).toMatch(/^https:\/\/wa.me\/919876501234\?text=/);
});

it('voids and refunds an unspent gift card', async () => {
  const card = await sellCard(salon, 300);
  await open(`/dashboard/gift-cards/${card.id}`, salon.owner);
  await press('Void and Refund');
  await press('Void and Refund ₹300');
  await seeIn('region', 'Ledger', 'Voided and refunded');
  await seeNo('button', 'Void and Refund');
});
