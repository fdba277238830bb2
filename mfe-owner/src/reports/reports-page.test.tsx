import { ok, openTill, paid, see, seeIn, sellPackage, usePages, WEDNESDAY } from '@nikhaar/shell/testing';
import { it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('counts counter sales in the average bill, and shows products and what is still due', async () => {
  const till = await openTill(api);
  api.setTime(WEDNESDAY, '11:20');
  const visit = await ok(till.walkIn('10:00'));
  await ok(till.sell({ appointment_ids: [visit.id], ...paid('cash', 500) }));
  await ok(
    till.sell({
      client_id: till.client.id,
      lines: [{ product_id: till.serum.id, quantity: 2 }],
      ...paid('upi', 1000),
      due: 180,
    }),
  );
  await open('/dashboard/reports', till.owner);

  await see('₹1,680 from 1 completed appointment and 1 counter sale');
  await seeIn('group', 'Average Bill', '₹840');
  await seeIn('region', 'Products and Other Takings', /Serum.*2 sold.*₹1,180/);
  await seeIn('region', 'Takings by Payment Method', /UPI ₹1,000.*Still due ₹180/);
});

it('counts a wallet as takings when it is spent', async () => {
  const till = await openTill(api);
  api.setTime(WEDNESDAY, '11:20');
  await sellPackage(till, 'wallet');
  await ok(
    till.sell({ client_id: till.client.id, lines: [till.cut({ price: 1200 })], ...paid('wallet', 1200) }),
  );
  await open('/dashboard/reports', till.owner);

  await seeIn('region', 'Takings by Payment Method', /Wallets ₹1,000/);
  await seeIn('region', 'Not Counted in Takings', /Wallets sold.*₹10,000/);
});
