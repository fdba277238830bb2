import { gstinCheckCharacter } from '@nikhaar/contract';
import { ok, openTill, paid, see, seeIn, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it("shows a visitor the invoice behind a link, with a territory's own tax, and nothing behind another", async () => {
  const inChandigarh = '04AAPFU0939F1Z';
  const salon = await openTill(api, { gstin: inChandigarh + gstinCheckCharacter(inChandigarh) });
  const sale = await ok(salon.sell({ lines: [salon.cut()], ...paid('cash', 500) }));
  const { token } = await ok(salon.post(`sales/${sale.id}/link`));

  await open(`/bill/${token}`);
  await seeIn('region', `Tax Invoice ${sale.number}`, 'Place of supply: 04-ChandigarhReverse charge: No');
  await seeIn('table', 'GST included', 'CGSTUTGST999721₹476.20₹11.90 at 2.5%');
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex');

  await open(`/bill/${token.slice(1)}`);
  await see('This link leads to no bill');
});
