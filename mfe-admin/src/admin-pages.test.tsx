import {
  click,
  enter,
  eventually,
  find,
  ok,
  openSalon,
  press,
  see,
  seeIn,
  shown,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes as ownerRoutes } from '../../mfe-owner/src/routes';
import { routes } from './routes';

// The owner's pages show what an admin has decided.
const { api, open } = usePages([...routes, ...ownerRoutes], { OPERATOR_UPI_ID: 'operator@examplebank' });

it('shows an owner how to pay for Premium, which starts once an admin has seen the payment', async () => {
  const { owner, admin } = await openSalon(api);
  await open('/dashboard/billing', owner);
  await press('Upgrade to Premium');
  await seeIn('region', /^Pay invoice INV/, 'operator@examplebank');
  expect(await find('main')).not.toHaveTextContent('SMS');
  // The link shows only on a phone.
  expect(shown().getByText('Pay ₹1,499 in a UPI App').closest('a').href).toMatch(
    /^upi:\/\/pay\?pa=operator@examplebank&.*&am=1499.00&.*&tn=INV\d+$/,
  );

  await open('/admin/billing', admin);
  await press('Mark as Paid');
  await press('Yes, It Is Paid');
  await see('Invoice marked as paid');

  await open('/dashboard/billing', owner);
  await seeIn('region', 'Premium Plan', 'Current plan');
});

it('lets an admin grant a trial', async () => {
  const { admin } = await openSalon(api, { name: 'Lakeside Cuts' });
  await open('/admin/billing', admin);
  await enter('Search salons', 'Lakeside');
  await press('Grant a Trial');
  await enter('Days', '7');
  await seeIn('list', 'Salons', /Lakeside Cuts.*Premium until.*14 Jan/);
});

it('asks before approving an empty menu, and shows a suspension on the dashboard', async () => {
  const { id, owner, admin, haircut } = await openSalon(api, { name: 'Amber Spa' });
  await ok(owner.delete(`/api/services/${haircut.id}`));
  await ok(owner.post(`/api/salons/${id}/close`));
  await ok(owner.post(`/api/salons/${id}/approval-request`));

  await open('/admin/salons', admin);
  await press('Approve Amber Spa');
  await seeIn('dialog', 'Approve Amber Spa with no services?', 'Approve Anyway');
  expect(await ok(admin.get(`/api/salons/${id}`))).toMatchObject({ listing_status: 'pending' });
  await press('Approve Anyway');
  await see('Salon approved');

  await ok(admin.put(`/api/admin/salons/${id}/suspension`, { suspended: true, reason: 'False prices' }));
  await open('/dashboard', owner);
  await seeIn('alert', undefined, /Amber Spa is suspended.*False prices/);
  await seeIn('region', 'From Our Admins', 'Amber Spa was approved');
});

it('lists a message under its topic until it is marked as handled', async () => {
  const message = 'A question about the plan';
  const from = { name: 'Tara Bhatt', email: 'tara@example.com' };
  await ok(api.visitor().post('/api/contact-messages', { ...from, topic: 'premium', message }));
  await open('/admin/messages', await api.signIn('admin'));
  await seeIn('listitem', undefined, 'The Premium plan');
  await see(message);

  await press('Mark as Handled');
  await eventually(() => expect(shown().queryByText(message)).toBeNull());
  await click('tab', 'Handled');
  await see(message);
});
