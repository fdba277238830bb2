import {
  click,
  fill,
  find,
  ok,
  openSalon,
  press,
  see,
  seeIn,
  select,
  THURSDAY,
  tick,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it("keeps each tab's preview, and takes answers about a doubtful line and a namesake", async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/import', owner);
  await fill('Paste your rate card', 'Hair Spa Short 800 Long 1200, 1 hr\nHair Botox');
  await press('Preview');
  await press('Leave out Hair Spa (Short)');
  await find('form', 'Correct line 2');
  await fill('Price', '5000');
  await fill('Duration', '2 hr');

  await click('tab', 'Clients');
  await fill('Paste your client list', 'Name,Notes\nSunita,Aundh\nSunita,No PPD');
  await press('Preview');
  expect(await find('button', 'Import')).toBeDisabled();
  await click('radio', /^The same as line 2/);
  await press('Import 1 client');
  await see('1 client imported');
  expect(await ok(owner.get(`/api/salons/${id}/clients`))).toMatchObject([{ notes: 'Aundh\nNo PPD' }]);

  await click('tab', 'Services');
  await press('Save');
  await press('Import 2 services');
  await find('button', 'Import More');
  const menu = await ok(owner.get(`/api/salons/${id}/services`));
  expect(menu.map(({ price }) => price).sort((a, b) => a - b)).toEqual([500, 1200, 5000]);
});

it('passes a client list on as balances, and asks about names, date order and clashes in a diary', async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/import?kind=clients', owner);
  await fill('Paste your client list', 'Name,Phone,Wallet,Balance\nAsha Rao,98765 43210,3500,200');
  await press('Preview');
  await press('Import 1 client');
  await press('Next: Products');
  await press('Skip Products');
  await select('Kind of every balance that does not say', 'Due');
  await seeIn('table', 'Totals', /Wallets1₹3,500Dues1₹200/);
  await press('Import 2 balances');
  await press('Next: Bookings');

  const lines = [
    '1/10/30,11 am,Asha Rao,Ladies Cut,Pinky',
    '1/10/30,11 am,Tara,Haircut,Pinky',
    '1/25/30,4 pm,Tara,Haircut,',
  ];
  await fill('Paste your diary, with its header', ['Date,Time,Client,Service,Staff', ...lines].join('\n'));
  await press('Preview');
  await select('How this file writes dates', 'Month first: 5/1 is 1 May');
  await select('Which service is “Ladies Cut”?', 'Haircut (₹500, 60 min)');
  await select('Who is “Pinky”?', 'Add to the team');
  await see('Clash: Pinky has Asha Rao');
  await tick('Keep the bookings that clash');
  await press('Import 3 bookings');
  await see('3 bookings imported');
  expect(JSON.stringify(await ok(owner.get(`/api/salons/${id}/diary?date=${THURSDAY}`)))).toMatch(
    /Asha Rao.*Tara/,
  );
});
