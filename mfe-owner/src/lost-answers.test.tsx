import {
  addPackage,
  chooseFromMenu,
  fill,
  find,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from './routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openTill(api);
});

const MAY_BE_SAVED = 'This may be saved already';
const visits = () => api.db('appointments').where({ salon_id: till.id });

async function pressUnanswered(network, name) {
  await find('button', name);
  network.losesNextWrite = true;
  await press(name);
  await see(MAY_BE_SAVED);
}

it('an expense whose answer was lost is in the book once its form is closed', async () => {
  const network = await open('/dashboard/day-close', till.owner);
  await press('Cash In or Out');
  await fill('Amount (₹)', '77');
  await pressUnanswered(network, 'Record');
  await press('Cancel');
  await seeIn('listitem', 'Cash out', '₹77');
});

it('a desk booking whose answer was lost does not clash with itself', async () => {
  const network = await open(`/dashboard/calendar?date=${WEDNESDAY}`, till.owner);
  await press('Add at 10:30 AM with Meher');
  await fill('Name', 'Kavya Rao');
  await pressUnanswered(network, /^Add Booking/);
  await press(/^Add Booking/);
  await see('Appointment added');
  expect(await visits()).toHaveLength(1);
});

it('repeats whose answer was lost can be asked for again, and are booked once', async () => {
  const { id } = await ok(till.walkIn('11:00'));
  const network = await open(`/dashboard/appointments/${id}?repeat=1`, till.owner);
  await pressUnanswered(network, 'Book 5 Visits');
  await press('Book 5 Visits');
  await see('5 more visits booked');
  expect(await visits()).toHaveLength(6);
});

it("a package's refund names the same cash after a lost answer as before it", async () => {
  const lines = [{ package_id: (await addPackage(till, 'sittings')).id }];
  await ok(till.sell({ client_id: till.client.id, lines, ...paid('cash', 1400), due: 1000 }));
  const network = await open(`/dashboard/clients/${till.client.id}`, till.owner);
  await chooseFromMenu('More for Six haircuts', 'Refund');
  await fill('Amount (₹)', '1800');
  await see('Given back · Cash₹800');
  await pressUnanswered(network, /^End and Refund/);
  await press(/^End and Refund/);
  await see('Given back · Cash: ₹800');
  expect((await till.dayBook()).by_method.cash).toBe(600);
});
