import { expect, it, vi } from 'vitest';
import { enter, eventually, openDepositSalon, press, see, usePages, useRazorpay } from '../../testing';
import { SHELL_PAGES } from '../routes';

const { api, open } = usePages(SHELL_PAGES);
useRazorpay(api);

it('takes a reference from somebody who is not signed in, once, though the answer is lost', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const { token } = await salon.reserve('10:00', {});
  await open(`/pay?d=${token}`, api.visitor(), { losesNextWrite: true });
  await see(/Pay a ₹200 deposit by 9:20 AM.*if you cancel by Wed, 9 Jan, 8:00 AM/);
  await enter('UPI reference', '412345678901');
  await see('The salon is checking your payment');
  expect((await salon.tasks()).claims).toHaveLength(1);

  await open(`/pay?d=${token.slice(0, -1)}`);
  await see('This link is not complete');
});

it('says when Razorpay is away, and then leads to its page', async () => {
  const { merchant, reserve } = await openDepositSalon(api, 'razorpay');
  await open(`/pay?d=${(await reserve()).token}`);
  const leave = vi.spyOn(location, 'assign').mockImplementation(() => {});
  merchant.isDown = true;
  await press('Pay ₹200');
  await see('We could not reach Razorpay');

  merchant.isDown = false;
  await press('Pay ₹200');
  await eventually(() => expect(leave).toHaveBeenCalledWith(merchant.links[0].short_url));
  leave.mockRestore();
});
