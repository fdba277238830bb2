import {
  chooseFromMenu,
  click,
  enter,
  find,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  select,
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

it('takes GST, rent and a salary off the takings, and a reversal puts one back', async () => {
  await ok(till.sell({ lines: [till.cut({ price: 21_000 })], ...paid('card', 21_000) }));
  await ok(till.enter('salary', 8000, { staff_id: till.member.id, method: 'bank' }));
  await open('/dashboard/month', till.owner);
  await seeIn('region', 'What Is Left', /GST.*-₹1,000Expenses₹0.*Left₹12,000/);

  await press('Add Expense');
  await select('Category', 'Rent');
  await click('radio', 'Bank');
  await enter('Amount (₹)', '5,000');
  await seeIn('group', 'Left', '₹7,000');
  await seeIn('region', 'Expenses by Category', 'Rent ₹5,000');
  await select('Chart', 'Expenses');
  await find('option', 'Wed, 9 Jan · ₹5,000');
  expect((await till.dayBook()).expected_cash).toBe(0);

  await chooseFromMenu('Actions for Salary, Meher', 'Reverse');
  await press('Reverse Entry');
  await seeIn('group', 'Left', '₹15,000');
  await press('Previous month');
  await see('Nothing was paid out in Dec 2029');
});

it('is not for a desk login', async () => {
  await open('/dashboard/month', (await till.deskLogin()).desk);
  await find('heading', "This page is for the salon's owner");
});
