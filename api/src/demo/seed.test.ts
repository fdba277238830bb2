import {
  addDays,
  dayOf,
  HOLDING_STATUSES,
  hoursOn,
  MINUTE_MS,
  minuteOfDay,
  POPULAR_SERVICE_NAMES,
  rangeOf,
  SERVICE_CATEGORIES,
  weekdayOf,
} from '@nikhaar/contract';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { loadExceptions } from '../features/salon/details/exceptions';
import { SalonRow } from '../features/salon/salon-row';
import { MemberRow } from '../features/salon/team/member-rows';
import { readPhone } from '../platform/phone';
import { ok } from '../testing/caller';
import { TUESDAY, useTestApi } from '../testing/test-api';
import { DEMO_PASSWORD, DEMO_USERNAMES } from './logins';
import { holdsDemo, seedIfEmpty } from './seed-if-empty';

describe.each([
  ['just after midnight on a Tuesday', TUESDAY, '00:10'],
  ['on a Sunday afternoon', '2031-06-15', '15:47'],
])('a demo seeded %s', (_, today, time) => {
  const api = useTestApi();
  const get = (path) => ok(api.visitor().get(path));

  async function logIn(username) {
    const caller = api.visitor();
    await ok(caller.post('/api/login', { username, password: DEMO_PASSWORD }));
    return caller;
  }

  beforeAll(async () => {
    api.setTime(today, time);
    await seedIfEmpty(api.db, api.now, () => {});
  });
  beforeEach(() => api.setTime(today, time));

  test('is marked, is not seeded twice, and only its three accounts can log in', async () => {
    await seedIfEmpty(api.db, api.now, () => expect.unreachable());
    expect(await holdsDemo(api.db)).toBe(true);
    expect(await api.db('users').whereNotNull('password_hash').orderBy('id').pluck('username')).toEqual(
      DEMO_USERNAMES,
    );
    expect((await ok((await logIn('admin')).get('/api/user'))).role).toBe('admin');
  });

  test('lists 40 salons in 8 cities, with no cover repeated in a city or among the best six', async () => {
    const salons = await get('/api/salons?per_page=100&sort=rating');
    expect(salons).toHaveLength(40);
    expect(await get('/api/cities')).toHaveLength(8);
    expect(new Set(salons.map(({ city, images }) => city + images[0])).size).toBe(40);
    expect(new Set(salons.slice(0, 6).map(({ images }) => images[0])).size).toBe(6);
    expect(salons.filter((salon) => salon.review_count === 0)).toHaveLength(2);
    expect(await api.db('salons').where('listing_status', 'pending')).toHaveLength(2);
  });

  test('leads from every card and category to a salon with free times', async () => {
    for (const name of [...POPULAR_SERVICE_NAMES, ...SERVICE_CATEGORIES]) {
      const [first] = await get(`/api/salons?per_page=1&service=${encodeURIComponent(name)}`);
      expect(first?.match.slots, name).toHaveLength(3);
    }
  });

  test('has valid phones, and addresses that reach nobody', async () => {
    for (const table of ['users', 'salons', 'clients']) {
      const rows = await api.db(table).select('phone', 'email');
      expect(rows.filter(({ phone }) => phone && readPhone(phone) !== phone)).toEqual([]);
      expect(rows.filter(({ email }) => email && !email.endsWith('.example'))).toEqual([]);
    }
  });

  test("has ratings that equal the reviews, each written after its author's completed visit", async () => {
    const reviews = await api
      .db('reviews')
      .join('appointments as visit', 'visit.id', 'appointment_id')
      .where('visit.status', 'completed')
      .whereRaw('visit.customer_id = reviews.customer_id and visit.ends_at <= reviews.created_at')
      .where('reviews.created_at', '<=', api.now)
      .select('visit.salon_id', 'rating', 'reported_at');
    for (const salon of await SalonRow.query(api.db)) {
      const stars = reviews.filter((review) => review.salon_id === salon.id).map((review) => review.rating);
      expect(salon.review_count).toBe(stars.length);
      expect(salon.rating).toBeCloseTo(
        stars.reduce((sum, each) => sum + each / stars.length, 0),
        1.9,
      );
    }
    expect(reviews.filter((review) => review.reported_at)).toHaveLength(1);
  });

  test('keeps visits within hours, with qualified members who never have two at once', async () => {
    const salons = await SalonRow.query(api.db);
    const members = await MemberRow.query(api.db);
    const closures = await loadExceptions(
      api.db,
      salons.map(({ id }) => id),
      today,
    );
    const leave = await api.db('time_off');
    const items = await api
      .db('appointment_items as item')
      .join('appointments as visit', 'visit.id', 'appointment_id')
      .whereIn('status', HOLDING_STATUSES)
      .orderBy(['staff_id', 'item.starts_at'])
      .select('item.*', 'salon_id');

    const faulty = items.filter((item, index) => {
      const { salon_id, staff_id, starts_at } = item;
      const member = members.find(({ id }) => id === staff_id);
      const day = dayOf(starts_at);
      const week = salons.find(({ id }) => id === salon_id).business_hours;
      const open = rangeOf(
        hoursOn(
          day,
          week,
          closures.filter((each) => each.salon_id === salon_id),
        ),
      );
      const shift = member.hours[weekdayOf(day)];
      const lunch = rangeOf({ isOpen: true, open: shift.breaks[0].start, close: shift.breaks[0].end });
      const [start, end] = [starts_at, starts_at + item.duration * MINUTE_MS].map(minuteOfDay);
      return (
        !(open && shift.isOpen && open.start <= start && end <= open.end) ||
        (start < lunch.end && lunch.start < end) ||
        member.service_ids?.includes(item.service_id) === false ||
        leave.some(
          (each) => each.staff_id === staff_id && each.starts_at <= starts_at && starts_at < each.ends_at,
        ) ||
        (items[index - 1]?.staff_id === staff_id && items[index - 1].held_until > starts_at)
      );
    });
    expect(items.length).toBeGreaterThan(2000);
    expect(faulty).toEqual([]);
  });

  test('records nothing as having happened in the future', async () => {
    expect(await api.db('appointment_events').where('created_at', '>', api.now)).toEqual([]);
    const settled = api.db('appointments').whereIn('status', ['completed', 'no_show']);
    expect(await settled.where('ends_at', '>', api.now)).toEqual([]);
  });

  test('gives the customer visits, favourites and a visit to review, and lets them book', async () => {
    const customer = await logIn('customer');
    const upcoming = await ok(customer.get('/api/appointments/customer?bucket=upcoming'));
    expect(upcoming.map((visit) => visit.status)).toEqual(['confirmed', 'pending', 'confirmed']);
    expect(await ok(customer.get('/api/appointments/customer?bucket=past'))).toHaveLength(3);
    expect(await ok(customer.get('/api/favorites'))).toHaveLength(3);

    const { salon_id, service_id } = upcoming[0];
    expect((await customer.post(`/api/salons/${salon_id}/reviews`, { rating: 5 })).status).toBe(201);
    const date = addDays(today, 20);
    const { slots } = await get(`/api/salons/${salon_id}/availability?service_id=${service_id}&date=${date}`);
    expect((await customer.post('/api/appointments', { salon_id, service_id, date: slots[0] })).status).toBe(
      201,
    );
  });

  test("accounts for the owner's takings by method, and has mail to read", async () => {
    const report = await ok(
      (await logIn('owner')).get(`/api/reports?from=${addDays(today, -30)}&to=${today}`),
    );
    expect(report.methods.map(({ method }) => method).sort()).toEqual(['card', 'cash', 'upi']);
    const messages = await ok((await logIn('admin')).get('/api/admin/outbox'));
    expect(messages.filter(({ subject }) => subject.startsWith('Appointment confirmed'))).toHaveLength(2);
  });

  test('gives the owner two busy salons that still have room', async () => {
    const salons = await ok((await logIn('owner')).get('/api/salons/owner'));
    expect(salons).toHaveLength(2);
    for (const { id } of salons) {
      const visits = await api.db('appointments').where('salon_id', id);
      expect(visits.filter((visit) => dayOf(visit.starts_at) === today).length).toBeGreaterThanOrEqual(14);
      expect(new Set(visits.map((visit) => visit.source)).size).toBe(3);
      expect(new Set(visits.map((visit) => visit.status)).size).toBe(5);

      const [service] = await get(`/api/salons/${id}/services`);
      const days = await get(`/api/salons/${id}/availability/days?service_id=${service.id}`);
      expect(days.slice(1).filter(({ free }) => free < 3)).toEqual([]);
    }
  });
});
