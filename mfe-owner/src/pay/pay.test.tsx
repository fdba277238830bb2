import {
  click,
  enter,
  field,
  fill,
  find,
  follow,
  ok,
  openPayroll,
  press,
  see,
  seeIn,
  seeNo,
  select,
  tick,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openPayroll(api, { services: 10 }, 20_000);
  api.setTime(WEDNESDAY, '11:20');
});

const onPaper = (text) => seeIn('region', 'Pay statement', text);
const openStatement = (caller = till.owner) => open(`/dashboard/pay/${till.member.id}`, caller);
const paidOut = async () =>
  (await till.dayBook()).entries
    .filter(({ amount }) => amount < 0)
    .map(({ kind, method, amount }) => [kind, method, amount]);

it("gives an advance from the team's month, and pays a member from their statement", async () => {
  await till.sellCut(525, {}, { tips: [{ method: 'upi', amount: 100 }] });
  await open('/dashboard/pay', till.owner);
  await press('Give an Advance');
  await select('Team member', 'Meher');
  await enter('Amount (₹)', '3,000');
  await seeIn('group', 'To Pay', '₹17,150');

  await follow(/^Meher/);
  await onPaper(/Salary₹20,000Commission.*₹50Salary advances-₹3,000Tips₹100To pay₹17,150/);
  await seeIn('table', 'Commission by line', /Haircut 9 Jan · GH.*₹500.0010%₹50.00/);
  await press('Mark Paid');
  await fill('Salary for this month (₹)', '19,000');
  await click('radio', 'UPI');
  await press('₹16,150 Paid');

  await onPaper(/Paid on 9 Jan 2030 · UPI.*Paid₹16,150/);
  await seeIn('table', 'Tips', /With this pay₹100/);
  await seeNo('button', 'Mark Paid');
  expect(await paidOut()).toEqual([
    ['salary_advance', 'cash', -3000],
    ['salary', 'upi', -16_050],
    ['tip_payout', 'upi', -100],
  ]);
});

it('shows the new amount when a bill comes in while the owner is paying', async () => {
  await openStatement();
  await press('Mark Paid');
  await till.sellCut(525);
  await tick('Enter the salary in the day book');
  await press('₹20,000 Paid');
  await see('Money has moved since this was shown');
  await press('₹20,050 Paid');
  await onPaper('Paid₹20,050');
  expect(await paidOut()).toEqual([]);
});

it('does not enter a salary twice when the owner has written it in the day book', async () => {
  await ok(till.enter('salary', 20_000, { staff_id: till.member.id }));
  await openStatement();
  await press('Mark Paid');
  await see('already has ₹20,000 of salary for Meher');
  await press('₹20,000 Paid');
  await onPaper('Paid₹20,000');
  expect(await paidOut()).toEqual([['salary', 'cash', -20_000]]);
});

it('carries an advance that is too large into the next month, and prints that statement on A4', async () => {
  await openStatement();
  await press('Give an Advance');
  await enter('Amount (₹)', '25000');
  await press('Mark Paid');
  await press('₹0 Paid');
  await onPaper('Not covered, and taken off a later month₹5,000Paid₹0');
  await press('Next month');
  await onPaper('Advances left from an earlier month-₹5,000To pay₹15,000');

  const [print, before] = [vi.fn(), window.print];
  window.print = print;
  onTestFinished(() => {
    window.print = before;
  });
  await press('Print A4');
  await vi.waitFor(() => expect(print).toHaveBeenCalled());
  expect(document.querySelector('[data-print-copy]')).toHaveTextContent(/Feb 2030.*Received by Meher/);
});

it('sets rates and a target on the Team page', async () => {
  await open('/dashboard/team', till.owner);
  await press('Set Pay of Meher');
  expect(await field('On services (%)')).toHaveValue('10');
  await fill('Monthly salary (₹, optional)', '');
  await fill('On services (%)', '12.5');
  await enter('Monthly target (₹, optional)', '1,00,000');
  await see('The rate above the target must be higher');
  await enter('Above the target (%)', '15%');
  await seeIn('list', 'Members', /Pay12.5% of services\s15% of services above ₹1,00,000 a monthEdit/);
});

it('shares a service and its tip at the till', async () => {
  const second = await till.addMember({ name: 'Ishita', commission: { services: 10 } });
  const visit = await ok(till.walkIn('11:00', { staff_id: till.member.id }));
  await open(`/dashboard/sale?visit=${visit.id}`, till.owner);
  await press(/^Haircut.*with Meher/);
  await select('Shared with', 'Ishita');
  await select('Their share', '25%');
  await press('Done');
  await press('For Meher and Ishita');
  await fill('Tip (₹)', '100');
  await press('Done');
  await press('Cash');

  await see('With Meher and Ishita');
  expect(await till.statement('2030-01', second)).toMatchObject({ commission_paise: 1191, tips: 50 });
});

it('shows a desk login no pay', async () => {
  await openStatement((await till.deskLogin()).desk);
  await find('heading', "This page is for the salon's owner");
});
