import {
  chooseFromMenu,
  click,
  enter,
  fill,
  find,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  seeNo,
  select,
  sellPackage,
  THURSDAY,
  tick,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openTill(api);
  api.setTime(WEDNESDAY, '11:20');
});

const PAGE = '/dashboard/day-close';
const haircutIn = (method, fields = {}) =>
  ok(till.sell({ lines: [till.cut()], ...paid(method, 500), ...fields }));
const expects = (amount) => seeIn('listitem', 'Expected in drawer', new RegExp(`drawer${amount}$`));

async function closeDay() {
  await press('Close Day');
  await see('stays in the drawer.');
  await press('Close Day');
}

it('settles a from-price visit at its real price, less its advance', async () => {
  const colour = await till.addService({ name: 'Colour', price: 1500, price_from: true, duration: 30 });
  const visit = await ok(till.walkIn('09:00', { service_ids: [till.haircut.id, colour.id] }));
  await ok(till.advance(visit, 300));
  await open(PAGE, till.owner);
  await press('Settle');
  await press('UPI');
  await see('Enter what it cost');
  await fill('Price of Colour (₹)', '₹1,800');
  await see('To pay₹2,000');
  await press('UPI');
  await seeNo('region', 'Settle Appointments');
  await seeIn('group', 'UPI', '₹2,000');
  expect(await till.dayBook()).toMatchObject({ takings: 2300, bills: 1, expected_cash: 300 });
});

it("settles a member's visit with a sitting and their discount", async () => {
  const colour = await till.addService({ name: 'Colour', price: 1500, price_from: true, duration: 30 });
  await sellPackage(till, 'membership');
  await sellPackage(till, 'sittings');
  await ok(till.walkIn('09:00', { client_id: till.client.id, service_ids: [till.haircut.id, colour.id] }));
  await open(PAGE, till.owner);
  await press('Settle');
  await fill('Price of Colour (₹)', '1400');
  await see('To pay₹1,275');
  await tick('Use a sitting for Haircut');
  await see('To pay₹1,700');
  await tick('Use a sitting for Haircut');
  await fill('Price of Colour (₹)', '1800');
  await see('To pay₹1,530');
  await press('UPI');
  await seeIn('group', 'UPI', '₹1,530');
  const held = await ok(till.owner.get(`/api/clients/${till.client.id}/packages`));
  expect(held.find(({ kind }) => kind === 'sittings').left).toBe(5);
});

it('asks for the money when another desk has used the last sitting', async () => {
  await sellPackage(till, 'sittings', { sittings: 2 });
  await ok(till.walkIn('09:00', { client_id: till.client.id }));
  await open(PAGE, till.owner);
  await press('Settle');
  await see('2 sittings left');
  await ok(till.sell({ client_id: till.client.id, lines: [till.cut({ use_package: true, quantity: 2 })] }));
  await press('Complete, Nothing to Pay');
  await see('no sitting of Haircut left');
  await see('To pay₹500');
  await press('Card');
  await seeIn('group', 'Card', '₹500');
});

it('asks how a completed visit was paid, and corrects and reverses entries', async () => {
  await till.mark(await ok(till.walkIn('10:00')), 'completed');
  await ok(till.enter('expense', 80, { category: 'Laundry' }));
  await open(PAGE, till.owner);
  await press('Cash', await find('region', 'How Were These Paid?'));
  await expects('₹420');
  await seeNo('region', 'How Were These Paid?');

  await chooseFromMenu('Actions for Expense, Laundry', 'Reverse');
  await press('Reverse Entry');
  await expects('₹500');
});

it('hands out a tip, takes it back, and records a salary advance', async () => {
  await haircutIn('card', { tips: [{ method: 'card', amount: 100 }] });
  await open(PAGE, till.owner);
  await press('Set opening cash');
  await enter('In the drawer this morning (₹)', 'Rs. 2,000/-');
  await expects('₹2,000');
  await tick('Tips given to Meher');
  await expects('₹1,900');
  await tick('Tips given to Meher');
  await expects('₹2,000');

  await press('Cash In or Out');
  await click('radio', 'Salary advance');
  await enter('Amount (₹)', '1000');
  await see('Choose who gets it');
  await select('Team member', 'Meher');
  await press('Record');
  await seeIn('listitem', 'Cash out', 'Salary advances: Meher₹1,000');
});

it('lets the desk close with a reason, shows later money, and lets only the owner reopen', async () => {
  await haircutIn('cash');
  const { desk } = await till.deskLogin();
  await open(PAGE, desk);
  await press('Count by Notes');
  await fill('₹200 notes', '2');
  await enter('Coins, in rupees', '50');
  await press('Close Day');
  await see('Choose a reason for the difference');
  await click('radio', 'Wrong change');
  await fill('Leave in the drawer (₹)', '451');
  await press('Close Day');
  await see('You cannot leave more than you counted');
  await fill('Leave in the drawer (₹)', '300');
  await closeDay();
  await seeIn('region', 'Day Closed', /Counted₹450Taken out₹150.*₹50 short.*Wrong change/);
  await seeNo('button', 'Reopen Day');
  await seeNo('button', 'Cash In or Out');

  await haircutIn('cash');
  await open(PAGE, till.owner);
  await see('It has 1 entry, with +₹500 in cash');
  await press('Reopen Day');
  await see('stays on record');
  await press('Reopen Day');
  await expects('₹1,000');
  await seeIn('region', 'Past Closes', 'Reopened');
});

it('does not close on a figure that has changed since it was shown', async () => {
  await open(PAGE, till.owner);
  await fill('Counted', '0');
  await press('Close Day');
  await see('stays in the drawer.');
  await haircutIn('cash');
  await press('Close Day');
  await see('Money moved while you were counting');
  await expects('₹500');
  await see('₹500 short');
  expect((await till.dayBook()).close).toBeNull();
});

it("shows a closed day's own tips, whatever is earned later", async () => {
  await haircutIn('card', { tips: [{ method: 'card', amount: 100 }] });
  await ok(till.close(0));
  api.setTime(THURSDAY, '11:00');
  await haircutIn('card', { tips: [{ method: 'card', amount: 70 }] });
  await open(`${PAGE}?date=${WEDNESDAY}`, till.owner);
  await seeIn('region', 'Tips', /^Tips₹100.*Meher₹100$/);
  await seeNo('link', /^Later money/);
});
