import { clockOf, minuteOfDay, weekOf } from '@nikhaar/contract';
import { ok } from './caller';
import { at, WEDNESDAY } from './test-api';

export const SALON_DETAILS = {
  name: 'Gulmohar Hair Studio',
  city: 'Mumbai',
  address: '14 Hill Road',
  phone: '022 2345 6789',
  description: 'A sunlit studio off Hill Road.',
};

export const HOURS = weekOf((weekday) => ({ isOpen: weekday !== 'tuesday', open: '10:00', close: '20:00' }));
export const SHIFTS = weekOf((weekday) => ({
  ...HOURS[weekday],
  breaks: [{ start: '13:00', end: '13:30' }],
}));

/**
 * A listed salon, set up through the API: open 10:00 to 20:00 and closed on Tuesdays, one member with a
 * break from 13:00 to 13:30, and a 60-minute haircut at ₹500.
 */
export async function openSalon(api, details = {}) {
  const owner = await api.signIn('salon_owner');
  const admin = await api.signIn('admin');
  const { id } = await ok(owner.post('/api/salons', { ...SALON_DETAILS, business_hours: HOURS, ...details }));
  await ok(admin.put(`/api/admin/salons/${id}/approval`, { approved: true }));

  const addService = (service) => ok(owner.post('/api/services', { salon_id: id, ...service }));
  const haircut = await addService({ name: 'Haircut', category: 'Haircut', price: 500, duration: 60 });
  const [first] = await ok(owner.get(`/api/salons/${id}/staff`));
  const member = await ok(owner.put(`/api/staff/${first.id}`, { name: 'Meher', hours: SHIFTS }));

  return {
    id,
    owner,
    admin,
    haircut,
    member,
    addService,
    addMember: (fields) => ok(owner.post(`/api/salons/${id}/staff`, fields)),

    /** Asks for the haircut at an IST time on WEDNESDAY, unless `fields` says otherwise. */
    book: (customer, time, fields = {}, headers = {}) =>
      customer.post(
        '/api/appointments',
        { salon_id: id, service_id: haircut.id, date: at(WEDNESDAY, time), ...fields },
        headers,
      ),

    /** The haircut's free starts on WEDNESDAY as `HH:MM` in IST, unless `query` says otherwise. */
    async times(query = {}, caller = api.visitor()) {
      const search = new URLSearchParams({ service_id: haircut.id, date: WEDNESDAY, ...query });
      const { slots } = await ok(caller.get(`/api/salons/${id}/availability?${search}`));
      return slots.map((slot) => clockOf(minuteOfDay(Date.parse(slot))));
    },
  };
}
