import { click, fill, find, ok, openSalon, press, see, usePages } from '@nikhaar/shell/testing';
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
