import {
  addDays,
  dayOf,
  daysFrom,
  financialYearOf,
  gstinFault,
  HOLDING_STATUSES,
  hoursOn,
  MINUTE_MS,
  minuteOfDay,
  monthAt,
  monthPlus,
  POPULAR_SERVICE_NAMES,
  rangeOf,
  SERVICE_CATEGORIES,
  weekdayOf,
} from '@nikhaar/contract';
import { beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { bookOf, rowsIn } from '../features/day-book/book';
import { checkBooks } from '../features/sales';
import { loadExceptions } from '../features/salon/details/exceptions';
import { SalonRow } from '../features/salon/salon-row';
import { MemberRow } from '../features/salon/team/member-rows';
import { groupBy } from '../platform/group-by';
import { readPhone } from '../platform/phone';
import { totalOf } from '../platform/total-of';
import { ok } from '../testing/caller';
import { TUESDAY, useTestApi } from '../testing/test-api';
import { DEMO_PASSWORD, DEMO_USERNAMES } from './logins';
import { holdsDemo, seedIfEmpty } from './seed-if-empty';

const MOMENTS = [
  ['just after midnight on a Tuesday', TUESDAY, '00:10'],
  ['on a Sunday afternoon', '2031-06-15', '15:47'],
  ['in the first minutes of a financial year', '2031-04-01', '00:05'],
  ['late on its third day', '2032-04-03', '23:50'],
];

// The hour decides nothing that differs between the databases.
describe.each(inject('mysqlUrl') ? MOMENTS.slice(0, 1) : MOMENTS)('a demo seeded %s', (_, today, time) => {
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

  test("gives the stylist a chair at one of the owner's salons", async () => {
    const workplaces = await ok((await logIn('stylist')).get('/api/stylist/salons'));
    expect(workplaces).toMatchObject([{ salon_name: 'Gulmohar Hair Studio' }]);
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

    const faulty = items.filter((item) => {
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
      const breaks = shift.breaks.map(({ start, end }) => rangeOf({ isOpen: true, open: start, close: end }));
      const [start, end] = [starts_at, starts_at + item.duration * MINUTE_MS].map(minuteOfDay);
      return (
        !(open && shift.isOpen && open.start <= start && end <= open.end) ||
        breaks.some((lunch) => start < lunch.end && lunch.start < end) ||
        member.service_ids?.includes(item.service_id) === false ||
        leave.some(
          (each) => each.staff_id === staff_id && each.starts_at <= starts_at && starts_at < each.ends_at,
        )
      );
    });
    const holds = await api.db('holds').whereNotNull('staff_id').orderBy(['staff_id', 'starts_at']);
    const overlaps = holds.filter(
      (hold, index) =>
        holds[index - 1]?.staff_id === hold.staff_id && holds[index - 1].ends_at > hold.starts_at,
    );
    expect(holds.length).toBeGreaterThanOrEqual(items.length);
    expect(overlaps).toEqual([]);
    expect(items.length).toBeGreaterThan(2000);
    expect(faulty).toEqual([]);
  });

  test('records nothing as having happened in the future', async () => {
    expect(await api.db('appointment_events').where('created_at', '>', api.now)).toEqual([]);
    for (const table of [
      'sales',
      'sale_lines',
      'payments',
      'credit_notes',
      'due_entries',
      'stock_entries',
      'day_closes',
    ]) {
      expect(await api.db(table).where('created_at', '>', api.now), table).toEqual([]);
    }
    const settled = api.db('appointments').whereIn('status', ['completed', 'no_show']);
    expect(await settled.where('ends_at', '>', api.now)).toEqual([]);
  });

  test('gives the customer visits, favourites and a visit to review, and lets them book', async () => {
    const customer = await logIn('customer');
    const upcoming = await ok(customer.get('/api/appointments/customer?bucket=upcoming'));
    const [party, alone] = [
      upcoming.filter((visit) => visit.party_id),
      upcoming.filter((visit) => !visit.party_id),
    ];
    expect(alone.map((visit) => visit.status)).toEqual(['confirmed', 'pending', 'confirmed']);
    expect(party).toHaveLength(3);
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
    expect(report.methods.map(({ method }) => method).sort()).toEqual(['card', 'cash', 'gift_card', 'upi']);
    const messages = await ok((await logIn('admin')).get('/api/admin/outbox'));
    expect(messages.filter(({ subject }) => subject.startsWith('Appointment confirmed'))).toHaveLength(2);
  });

  test('bills every completed visit, and each bill adds up', async () => {
    expect(await api.db('appointments').where({ status: 'completed', sale_id: null })).toEqual([]);
    const bySale = async (rows) => groupBy(await rows, (row) => row.sale_id);
    const lines = await bySale(api.db('sale_lines').select('sale_id', { amount: 'total' }));
    const dues = await bySale(api.db('due_entries').whereNot('kind', 'written_off'));
    const paid = await bySale(
      api
        .db('payments')
        .leftJoin('appointments as visit', 'visit.id', 'appointment_id')
        .select('amount', api.db.raw('coalesce(payments.sale_id, visit.sale_id) as sale_id'))
        .whereNot('kind', 'tip'),
    );
    const refunds = await bySale(api.db('credit_notes').select('sale_id', { amount: 'total' }));
    const faulty = (await api.db('sales')).filter(({ id, total, due, tenders, voided_at }) => {
      const [net, owed, money, refunded] = [lines, dues, paid, refunds].map((rows) =>
        totalOf(rows.get(id) ?? []),
      );
      const tendered = totalOf(JSON.parse(tenders).filter(({ kind }) => kind !== 'tip'));
      return tendered + due !== total || net !== (voided_at ? 0 : total - refunded) || money + owed !== net;
    });
    expect(faulty).toEqual([]);
  });

  test('numbers documents in time order and without gaps, in the series of their year', async () => {
    for (const table of ['sales', 'credit_notes']) {
      const rows = await api.db(table).orderBy(['created_at', 'id']);
      for (const [key, own] of groupBy(rows, ({ salon_id, series }) => `${salon_id} ${series}`)) {
        expect(
          own.map(({ serial }) => serial),
          key,
        ).toEqual(own.map((_row, at) => at + 1));
      }
      const dated = rows.filter(({ series }) => series.includes('/'));
      expect(dated.length).toBeGreaterThan(5);
      expect(dated.filter((row) => !row.series.endsWith(financialYearOf(dayOf(row.created_at))))).toEqual([]);
    }
  });

  test("closes each past day on its book's cash, leaves today open, and keeps books that check", async () => {
    const owner = await logIn('owner');
    await ok(owner.get(`/api/reports?from=${today}&to=${today}`));
    for (const { id: salon_id } of await ok(owner.get('/api/salons/owner'))) {
      expect(await checkBooks(api.db, salon_id)).toEqual([]);
      const closes = await api.db('day_closes').where({ salon_id }).orderBy('day');
      expect(closes.map(({ day }) => day)).toEqual(daysFrom(addDays(today, -60), addDays(today, -1)));
      let left = (await api.db('opening_counts').where({ salon_id }).first()).amount;
      for (const close of closes) {
        const rows = await rowsIn(api.db, 'payments', await bookOf(api.db, salon_id, close.day));
        const cash = totalOf(rows.filter(({ method }) => method === 'cash'));
        expect(close, close.day).toMatchObject({ opening_cash: left, expected_cash: left + cash });
        expect(rows.filter(({ created_at }) => created_at > close.created_at)).toEqual([]);
        expect(close.reason === null).toBe(close.counted_cash === close.expected_cash);
        left = close.left_cash;
        expect(left).toBeGreaterThan(0);
      }
      expect(await ok(owner.get(`/api/salons/${salon_id}/day-book`))).toMatchObject({
        opening_cash: left,
        close: null,
      });
    }
  });

  test("uses the whole till in the owner's salons", async () => {
    const settings = await api.db('tax_settings').orderBy('salon_id');
    expect(settings.map(({ scheme, gstin }) => [scheme, gstinFault(gstin)])).toEqual([
      ['regular', undefined],
      ['composition', undefined],
    ]);
    expect(await api.db('tax_prefixes').orderBy('prefix').pluck('prefix')).toEqual([
      'CDS',
      'CDSC',
      'GHS',
      'GHSC',
    ]);
    expect(await api.db('gift_cards').whereRaw('balance < amount')).toHaveLength(1);

    for (const { salon_id, scheme } of settings) {
      const own = (table) => api.db(table).where({ salon_id });
      const kindsIn = (table) => own(table).distinct().orderBy('kind').pluck('kind');
      expect((await kindsIn('payments')).join(' ')).toBe(
        'advance due_payment expense gift_card_sale package_sale payment refund salary salary_advance tip tip_payout wallet_sale',
      );
      expect(await kindsIn('sale_lines')).toEqual(['fee', 'package', 'product', 'service', 'wallet']);
      expect(await kindsIn('due_entries')).toEqual(['paid', 'raised', 'written_off']);
      expect(await own('products').whereRaw('stock <= low_stock')).toHaveLength(2);
      expect(await own('products').where('stock', '<', 1)).toEqual([]);
      expect(await own('credit_notes')).toHaveLength(3);
      expect(await own('sales').whereNotNull('voided_at')).toHaveLength(1);
      expect(await own('sales').whereNotNull('buyer')).toHaveLength(2);
      const shared = own('appointments').whereNotNull('sale_id').groupBy('sale_id').havingRaw('count(*) > 1');
      expect(await shared.select('sale_id')).toHaveLength(1);
      expect((await own('sale_lines').where('cgst_paise', '>', 0)).length > 0).toBe(scheme === 'regular');
    }
  });

  test("has paid the owner's teams for last month, and not yet for this one", async () => {
    const owner = await logIn('owner');
    const month = today.slice(0, 7);
    for (const { id } of await ok(owner.get('/api/salons/owner'))) {
      const payIn = (each) => ok(owner.get(`/api/salons/${id}/pay?month=${each}`));
      const last = await payIn(monthPlus(month, -1));
      expect(last.map(({ commission_paise }) => commission_paise > 0)).toEqual([true, true, true, true]);
      expect((await payIn(month)).map(({ paid }) => paid)).toEqual([null, null, null, null]);
      const salaries = await api.db('payments').where({ salon_id: id, kind: 'salary' }).orderBy('id', 'desc');
      const { to_pay } = await ok(
        owner.get(
          `/api/staff/${salaries[0].staff_id}/statement?month=${monthPlus(monthAt(salaries[0].created_at), -1)}`,
        ),
      );
      expect(to_pay).toBe(-salaries[0].amount);
    }
  });

  test('sells and uses each kind of package, and has somebody in each list of clients', async () => {
    const owner = await logIn('owner');
    for (const { id } of await ok(owner.get('/api/salons/owner'))) {
      const used = api
        .db('package_entries as entry')
        .join('client_packages as held', 'held.id', 'client_package_id')
        .where({ 'held.salon_id': id, 'entry.kind': 'used' });
      expect((await used.distinct().pluck('held.kind')).sort()).toEqual(['membership', 'sittings', 'wallet']);
      const lists = [
        'not_seen_for=60&booked=no',
        'min_due=1',
        'birthday_within=7',
        'expiring_within=62',
        'came_back=yes',
      ];
      for (const query of lists)
        expect(await ok(owner.get(`/api/salons/${id}/clients?${query}`)), query).not.toEqual([]);
    }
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
