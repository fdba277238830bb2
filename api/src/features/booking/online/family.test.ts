import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

test('a customer is offered the people they booked for, once each and the latest first', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'Asha Rao' });
  await ok(salon.book(customer, '10:00', { for_name: 'meera rao' }));
  await ok(salon.book(customer, '11:00', { for_name: 'Kabir Rao' }));
  await ok(salon.book(customer, '12:00', { for_name: 'Meera Rao' }));
  await ok(salon.book(customer, '14:00', { for_name: 'asha rao' }));

  expect(await ok(customer.get('/api/user/family'))).toEqual(['Meera Rao', 'Kabir Rao']);
  expect(await ok((await api.signIn('customer')).get('/api/user/family'))).toEqual([]);
});
