import {
  click,
  fill,
  find,
  ok,
  openSalon,
  openTill,
  paid,
  press,
  see,
  seeIn,
  seeNo,
  select,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('registers a salon, after naming a slip in its GSTIN and previewing its prices with tax', async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/gst', owner);
  await press('Set Up GST');
  await fill('GSTIN', '27AAPFU0939F1ZW');
  await fill('Legal name', 'Gulmohar Salons LLP');
  await fill('Bill prefix', 'gh');
  await press('Save');
  await see(/typing mistake/);

  await fill('GSTIN', '27aapfu 0939 f1zv');
  await see('Registered in Maharashtra');
  await click('checkbox', /before GST/);
  await find('cell', '₹525');
  await press('Save');

  await see('Next billGH/29-30/00001');
  await see(/Services carry 5% today/);
  expect(await ok(owner.get(`/api/salons/${id}/services`))).toMatchObject([{ price: 525 }]);
});

it('sets a rate on one service, and removes it', async () => {
  const { owner } = await openTill(api);
  await open('/dashboard/gst', owner);
  await press('Set a Rate');
  await select('GST rate', '18%');
  await select('For', 'Haircut');
  await press('Save');
  await press('Remove 18% on Haircut');
  await press('Remove Rate');
  await see('Rate removed');
  await seeNo('button', 'Remove 18% on Haircut');
});

it("shows a month's tax net of its refunds, and links to the files that have rows", async () => {
  const till = await openTill(api);
  const sale = await ok(till.sell({ lines: [till.cut({ price: 1050 })], ...paid('cash', 1050) }));
  await ok(till.refund(sale, 'cash', { amount: 210 }));
  await open('/dashboard/gst', till.owner);

  await seeIn('table', 'Tax by rate and code', /5% · 999721 ?₹800.00₹40.00/);
  await see('Nothing to report in b2b, cdnr');
  const address = (await find('link', /^b2cs/)).getAttribute('href');
  expect(await ok(till.owner.get(address))).toContain('OE,27-Maharashtra,5,,800,0,');

  await press('Previous month');
  await see('No bill or credit note was issued in this month.');
});
