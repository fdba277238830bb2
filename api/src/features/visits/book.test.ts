import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

test('a customer books a free time and the owner confirms it', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'Asha Rao' });

  const booked = await salon.book(customer, '11:00', { status: 'confirmed', customer_id: 999 });
  expect(booked.status).toBe(201);
  expect(booked.body).toMatchObject({
    status: 'pending',
    customer_id: customer.user.id,
    client_name: 'Asha Rao',
    date: at(WEDNESDAY, '11:00'),
    ends_at: at(WEDNESDAY, '12:00'),
    total_price: 500,
    items: [
      { service_id: salon.haircut.id, name: 'Haircut', price: 500, duration: 60, staff_id: salon.member.id },
    ],
  });

  await ok(salon.owner.put(`/api/appointments/${booked.body.id}/status`, { status: 'confirmed' }));
  expect(await ok(customer.get('/api/appointments/customer'))).toMatchObject([{ status: 'confirmed' }]);
  expect(await salon.times()).not.toContain('11:00');
});
