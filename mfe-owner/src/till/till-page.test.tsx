import {
  chooseFromMenu,
  click,
  enter,
  field,
  fill,
  find,
  follow,
  keys,
  ok,
  openTill,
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
import { beforeEach, describe, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let visit;

beforeEach(async () => {
  api.setTime(WEDNESDAY, '12:00');
  salon = await openTill(api);
  visit = await ok(salon.walkIn('11:00'));
});

const openTillPage = (query = '', faults = {}) => open(`/dashboard/sale?${query}`, salon.owner, faults);
const toCollect = (amount) => seeIn('status', 'To collect', new RegExp(`^${amount}$`));
const onPaper = (text) => seeIn('region', /^Tax Invoice GH/, text);
const sales = () => salon.read(`salons/${salon.id}/sales`);
const takings = async () => (await salon.dayBook()).by_method;

it.each(['/dashboard/calendar', '/dashboard/appointments?view=list'])(
  'bills a visit in cash in two taps from %s',
  async (address) => {
    await open(address, salon.owner);
    await follow('Bill Asha Rao');
    await press('Cash');

    await onPaper('Paid · Cash₹500');
    await fill('Cash handed over (₹)', '₹2,000');
    await see('Change to give ₹1,500');
    expect(await salon.read(`appointments/${visit.id}`)).toMatchObject({ status: 'completed', billed: 500 });
  },
);

it('scans a product that is out of stock, and previews the tax that the invoice then has', async () => {
  await api.db('products').where({ id: salon.serum.id }).update({ barcode: '8901234567890', stock: 0 });
  await openTillPage(`visit=${visit.id}`);
  await press('10%');
  // The focus is still on that chip, which the scanner's Enter must not press.
  await keys('8901234567890{Enter}');
  await seeIn('list', 'Items', /Serum.*None in stock/);
  await seeIn('region', 'Totals', '5% in ₹450₹10.71₹10.7118% in ₹531₹40.50₹40.50');
  await enter('Search or scan', '40001234');
  await see('No product has the barcode 40001234.');

  await press('For Meher');
  await fill('Tip (₹)', '30');
  await select('Paid by', 'Cash');
  await press('Done');
  await toCollect('₹1,011');
  await press('UPI');
  await press('₹981 Received');
  await onPaper('₹428.58₹10.71');
  expect(await takings()).toEqual({ cash: 30, card: 0, upi: 981 });
});

it("asks for a from-price, swaps a service, and bills a family in a business's name", async () => {
  const colour = await salon.addService({
    name: 'Colour',
    category: 'Hair Coloring',
    price: 1000,
    price_from: true,
    duration: 30,
  });
  await salon.addService({ name: 'Shave', category: 'Beard', price: 200, duration: 15 });
  const second = await ok(salon.walkIn('15:00', { name: 'Mira Rao', service_ids: [colour.id] }));
  await ok(salon.advance(second, 100));
  await openTillPage(`visit=${visit.id}`);
  await chooseFromMenu('More for this bill', 'Add an Appointment');
  await tick(/Mira Rao/);
  await press('Done');

  await press(/^Haircut/);
  await seeNo('button', 'Remove');
  await select('Swap for another service', /^Shave/);
  await enter('Discount', '25%');
  await chooseFromMenu('More for this bill', 'Invoice a Business');
  await fill('Business name', 'Rao Exports');
  await fill('Address', '2 Hill Road');
  await enter('GSTIN (optional)', '27AAPFU0939F1ZW');
  await see('typing mistake');
  await enter('GSTIN (optional)', '27aapfu0939f1zv');

  await press('Card');
  await enter('Final price (₹)', '1,400');
  await toCollect('₹1,450');
  await press('Card');
  await onPaper(/Rao Exports.*GSTIN 27AAPFU0939F1ZV.*Total, tax included₹1,550/);
  expect(await salon.read(`appointments/${visit.id}`)).toMatchObject({ billed: 150 });
  expect(await salon.read(`appointments/${second.id}`)).toMatchObject({ status: 'completed', billed: 1400 });
});

it('splits a bill between a gift card, cash and a due, and collects that due with the next', async () => {
  const { code } = await sellCard(salon, 200);
  await openTillPage(`visit=${visit.id}`);
  await press('Split payment');
  // As pasted from a message, whose app has made dashes of the hyphens.
  await enter('Gift card code', code.replaceAll('-', '–'));
  expect(await field(/^Gift card \w{4} \(₹\)/)).toHaveDisplayValue('200');
  await fill('Pay later (₹)', '350');
  await see('That is ₹50 more than the bill.');
  await fill('Pay later (₹)', '120');
  await see('Cash₹180');
  await press('Bill with ₹120 Due');
  await onPaper('Due₹120');

  await openTillPage(`client=${visit.client_id}`);
  await click('tab', 'Gift card');
  await press(/^Add Gift card, ₹500/);
  await tick(/Collect now/);
  await toCollect('₹620');
  await press('Cash');
  await see('An old due of ₹120 was collected');
  await seeIn('region', 'Receipt No. 1', 'Also paid, for earlier bills₹120');
  await find('heading', 'Gift cards sold');
  expect(await salon.read(`clients/${visit.client_id}`)).toMatchObject({ due: 0 });
});

it('tips each member a separate amount', async () => {
  const rohan = await ok(salon.owner.post(`/api/salons/${salon.id}/staff`, { name: 'Rohan Naik' }));
  const second = await ok(salon.walkIn('11:00', { name: 'Mira Rao', staff_id: rohan.id }));
  await openTillPage(`visit=${visit.id},${second.id}`);
  await press('For Meher and Rohan');
  await tick('A separate amount for each');
  await fill(/^Meher.*\(₹\)/, '70');
  await enter('Rohan Naik (₹)', '20');
  await toCollect('₹1,090');
  await press('Card');
  await seeIn('region', 'Payments', /Tip · Card ₹70For Meher.*Tip · Card ₹20For Rohan/);
});

it('asks who will pay later', async () => {
  await openTillPage();
  await press(/^Add Haircut/);
  await press('Pay later');
  await press(/^Zoya Khan/);
  await press('Bill with ₹500 Due');
  await onPaper(/Zoya Khan.*Due₹500/);
});

it('asks before a checkout ahead of its day, and bills no cancelled visit', async () => {
  const later = await ok(salon.walkIn('11:00', { date: '2030-01-10T11:00:00+05:30' }));
  await openTillPage(`visit=${later.id}`);
  await seeIn('dialog', 'Check out before its day?', 'Asha Rao is booked for');
  await salon.mark(later, 'cancelled');
  await openTillPage(`visit=${later.id}`);
  await see('This appointment is closed');
});

describe('T10: the answer to a checkout is lost', () => {
  async function expectOneBill() {
    await onPaper('Paid · Cash₹500');
    expect(await sales()).toHaveLength(1);
    expect(await takings()).toEqual({ cash: 500, card: 0, upi: 0 });
    expect(document.body).not.toHaveTextContent('Advance');
  }

  async function loseWalkIn() {
    await openTillPage('', { losesNextWrite: true });
    await press(/^Add Haircut/);
    await press('Cash');
    await see('No answer came');
  }

  it('shows the bill of a visit that turns out to be billed', async () => {
    await openTillPage(`visit=${visit.id}`, { losesNextWrite: true });
    await press('Cash');
    await see('This was billed already');
    await expectOneBill();
  });

  it('sends the same key after a reload, and then starts the next bill afresh', async () => {
    await loseWalkIn();
    await openTillPage();
    await press('Try Again');
    await expectOneBill();

    await follow('New Sale');
    await press(/^Add Haircut/);
    await press('Cash');
    await seeIn('region', /00002$/, '₹500');
  });

  it.each([/^Add Haircut/, '10%', 'UPI'])(
    'settles that bill before %s starts on the next',
    async (button) => {
      await loseWalkIn();
      await press(button);
      await press('Finish It');
      await expectOneBill();
    },
  );

  it('bills anew if the saved bill has been undone since', async () => {
    await loseWalkIn();
    await ok(salon.post(`sales/${(await sales())[0].id}/undo`));
    await press('Try Again');
    await seeIn('region', /00002$/, 'Paid · Cash₹500');
    expect(await takings()).toMatchObject({ cash: 500 });
  });
});
