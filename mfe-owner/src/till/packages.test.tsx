import {
  addPackage,
  click,
  enter,
  ok,
  openTill,
  press,
  see,
  seeIn,
  seeNo,
  select,
  sellPackage,
  tick,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let visit;

beforeEach(async () => {
  api.setTime(WEDNESDAY, '12:00');
  salon = await openTill(api);
  visit = await ok(salon.walkIn('11:00', { client_id: salon.client.id }));
});

const openTillPage = (query = `visit=${visit.id}`) => open(`/dashboard/sale?${query}`, salon.owner);
const toCollect = (amount) => seeIn('status', 'To collect', new RegExp(`^${amount}$`));
const onPaper = (text) => seeIn('region', /^(Tax Invoice|Receipt)/, text);
const left = async () => (await salon.read(`clients/${salon.client.id}/packages`)).map((held) => held.left);

it('uses a sitting unasked, unless the client would rather keep it, and prints what is left', async () => {
  await sellPackage(salon, 'sittings');
  await openTillPage();
  await seeIn('list', 'Items', /Paid by Six haircuts.*₹500 ₹0/);
  await press(/^Haircut/);
  await tick(/^Use a sitting/);
  await press('Done');
  await toCollect('₹500');

  await press('Use one more of Six haircuts');
  await seeIn('group', 'Six haircuts', '5 sittings left after this bill');
  await press('Cash');
  await onPaper(/Total, tax included₹500.*Six haircuts.*5 sittings left/);
  expect(await left()).toEqual([5]);
});

it("gives a shared package's last sitting to one of a family, and none to a client whom it is not shared with", async () => {
  const held = await sellPackage(salon, 'sittings', { sittings: 1 });
  const stranger = await ok(salon.walkIn('12:00', { name: 'Mira Rao' }));
  const sister = await ok(salon.walkIn('13:00', { name: 'Sana Khan' }));
  await ok(salon.owner.put(`/api/client-packages/${held.id}`, { shared_with: [sister.client_id] }));
  await openTillPage(`visit=${stranger.id},${sister.id},${visit.id}`);
  await toCollect('₹1,000');
  await press('Card');
  await onPaper('0 sittings left');
  expect(await salon.read(`appointments/${sister.id}`)).toMatchObject({ billed: 0 });
});

it('charges what the server does for a membership, a lowered price, a discount, an advance and a wallet together', async () => {
  await sellPackage(salon, 'membership');
  await sellPackage(salon, 'wallet', { price: 500, value: 700 });
  await ok(salon.advance(visit, 100));
  await openTillPage();
  await press(/^Haircut/);
  await enter('Price (₹)', '490');
  await click('tab', 'Products');
  await press(/^Add Serum/);
  await press('10%');
  // The haircut is ₹425 for a member and the serum ₹531. The wallet's ₹200 of bonus comes off those.
  await seeIn('list', 'Items', /Club: 15% off.*₹500 ₹425/);
  await seeIn('region', 'Totals', /Wallet bonus−₹200This bill₹756/);
  await toCollect('₹156');
  await press('Cash');
  await onPaper(/Wallet bonus.₹200Total, tax included₹756.*Paid · Wallet₹500.*Gold wallet.*₹0 left/);
});

it('sells a wallet, spends a chosen part of it on the same bill, and refunds that to the wallet', async () => {
  await addPackage(salon, 'wallet');
  await openTillPage();
  await click('tab', 'Packages');
  await press(/^Add Gold wallet/);
  await toCollect('₹10,000');
  await press('Change what the wallet pays');
  await enter('From the wallet (₹)', '501');
  await see('At most ₹500');
  await enter('From the wallet (₹)', '₹120');
  await toCollect('₹10,380');
  await press('Card');
  await onPaper('₹11,880 left');

  await press('Refund');
  await select('Give it back by', 'Wallet');
  await enter('Amount (₹)', '100');
  await see('Refund recorded');
  expect(await left()).toEqual([12_000]);
});

it('asks whose package it is, and covers a service with sittings that the same bill sells', async () => {
  await addPackage(salon, 'sittings');
  await openTillPage('');
  await press(/^Add Haircut/);
  await click('tab', 'Packages');
  await press(/^Add Six haircuts/);
  await enter('Search by phone or name', 'Zoya');
  await press(/Zoya Khan/);
  await toCollect('₹2,400');
  await press('Cash');
  await onPaper('5 sittings left');
});

it('shows the price again when another desk has taken the last sitting', async () => {
  await sellPackage(salon, 'sittings', { sittings: 1 });
  await openTillPage();
  await toCollect('₹0');
  await ok(salon.sell({ client_id: salon.client.id, lines: [salon.cut({ use_package: true })] }));
  await press('Finish Bill');
  await see('no sitting of Haircut left');
  await toCollect('₹500');
  await seeNo('group', 'Six haircuts');
});
