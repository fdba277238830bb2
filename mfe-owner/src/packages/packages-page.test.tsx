import { addDays } from '@nikhaar/contract';
import {
  enter,
  fill,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  select,
  sellPackage,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('puts each kind on sale, changes one and takes one off', async () => {
  const salon = await openTill(api);
  await open('/dashboard/packages', salon.owner);
  async function start(kind, name, price) {
    await press('Add Package');
    await fill('Sittings', kind === 'Sittings' ? '6' : 'many');
    await select('Kind', kind);
    await fill('Name', name);
    await fill('Price (₹)', price);
  }
  await start('Sittings', 'Six cuts', '2,400');
  await fill('Sittings', '6');
  await press('Save Package');
  await see('Choose the service that the sittings are for');
  await select('Service', /^Haircut/);
  await press('Save Package');
  await start('Wallet', 'Gold', '10000');
  await enter('It holds (₹)', '9000');
  await see('A wallet must hold at least its price');
  await enter('It holds (₹)', '₹12,000');
  await start('Membership', 'Club', '999');
  await enter('Off services (%)', '15');
  await seeIn('region', 'On sale', /6 × Haircut · 12 months.*₹12,000 to spend.*15% off services/);

  await press('Edit Six cuts');
  await enter('Valid for (months)', '3');
  await press('Stop selling Gold');
  await press('Stop Selling');
  await see('Taken off sale');
  expect(await salon.read(`salons/${salon.id}/packages`)).toMatchObject([
    { name: 'Six cuts', sittings: 6, valid_months: 3, price: 2400 },
    { name: 'Club', percent_off: 15 },
  ]);
});

it('reports what is owed without the bonus, and lists what has expired apart', async () => {
  const salon = await openTill(api);
  await sellPackage(salon, 'wallet');
  const { expires_on } = await sellPackage(salon, 'sittings', { valid_months: 1 });
  await ok(
    salon.sell({ client_id: salon.client.id, lines: [salon.cut({ price: 1200 })], ...paid('wallet', 1200) }),
  );
  api.setTime(addDays(expires_on, 1), '12:00');
  await open('/dashboard/packages', salon.owner);
  await seeIn('region', 'What you owe', /₹10,800 with the bonus.*Owed₹9,000.*not counted1 package₹2,400/);
  await seeIn('list', "Clients' packages", /^Zoya KhanGold wallet.*paid ₹9,000 for that$/);
  await press('Expired unused');
  await seeIn('list', "Clients' packages", /^Zoya KhanSix haircuts.*6 sittings left/);
});
