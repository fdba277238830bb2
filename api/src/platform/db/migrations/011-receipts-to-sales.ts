// Turns each receipt into a sale with the same id, number and text, and each refund into a credit note.
import type { Knex } from 'knex';
import type { Backfill } from '../backfill';

interface Visit {
  id: number;
  salon_id: number;
  client_id: number;
  client_name: string;
  status: string;
  starts_at: number;
  ends_at: number;
}
interface Item {
  appointment_id: number;
  service_id: number;
  staff_id: number;
  staff_name: string;
  name: string;
  price: number;
  charged_price: number | null;
  added: number;
}
interface Payment {
  id: number;
  appointment_id: number;
  receipt_id: number | null;
  kind: string;
  method: string;
  amount: number;
  taken_by: number;
  created_at: number;
}
interface Event {
  appointment_id: number;
  kind: string;
  actor_id: number | null;
  created_at: number;
}
interface Content {
  salon: object;
  lines: { name: string; staff_name: string; price: number }[];
  discount: number;
  credit: number;
  total: number;
  payments: object[];
}
interface Receipt {
  id: number;
  appointment_id: number;
  number: number | null;
  client_name: string | null;
  content: string;
  created_at: number;
}

/** All that is stored about one visit. */
interface Story {
  visit: Visit;
  salon: { owner_id: number; name: string; address: string; phone: string };
  items: Item[];
  payments: Payment[];
  events: Event[];
  lastReceiptId: number;
}

/** A receipt with the payments that were recorded under it. */
interface Bill {
  receipt: Receipt;
  story: Story;
  own: Payment[];
  stands: boolean;
}

const IST_OFFSET_MS = 330 * 60_000;
const ROWS_AT_ONCE = 200;

const sum = (amounts: number[]): number => amounts.reduce((all, amount) => all + amount, 0);
const amountOf = (payments: Payment[]): number => sum(payments.map(({ amount }) => amount));
const chargeOf = (item: Item): number => item.charged_price ?? item.price;

function spread(total: number, weights: number[]): number[] {
  const whole = sum(weights);
  const upTo = (count: number): number => whole && Math.round((total * sum(weights.slice(0, count))) / whole);
  return weights.map((_, at) => upTo(at + 1) - upTo(at));
}

async function lastOf(query: Knex.QueryBuilder, column: string): Promise<number> {
  return (await query.max({ last: column }).first()).last ?? 0;
}

async function storiesOf(trx: Knex, ids: number[]): Promise<Map<number, Story>> {
  const partsIn = (table: string): Knex.QueryBuilder => trx(table).whereIn('appointment_id', ids);
  const visits: Visit[] = await trx('appointments').whereIn('id', ids);
  const salonIds = visits.map(({ salon_id }) => salon_id);
  const salons = await trx('salons')
    .select('id', 'owner_id', 'name', 'address', 'phone')
    .whereIn('id', salonIds);
  const stories = new Map(
    visits.map((visit): [number, Story] => {
      const salon = salons.find(({ id }) => id === visit.salon_id);
      return [visit.id, { visit, salon, items: [], payments: [], events: [], lastReceiptId: 0 }];
    }),
  );
  const storyOf = (part: { appointment_id: number }): Story => stories.get(part.appointment_id) as Story;
  for (const item of await partsIn('appointment_items').orderBy('position')) storyOf(item).items.push(item);
  for (const payment of await partsIn('payments').orderBy('id')) storyOf(payment).payments.push(payment);
  for (const event of await partsIn('appointment_events').orderBy('id')) storyOf(event).events.push(event);
  for (const receipt of await partsIn('former_receipts').select('id', 'appointment_id').orderBy('id')) {
    storyOf(receipt).lastReceiptId = receipt.id;
  }
  return stories;
}

function saleOf(
  { receipt, story: { visit, events }, stands }: Bill,
  content: Content,
): Record<string, unknown> {
  const since = (kind: string): Event | undefined =>
    events.find((event) => event.kind === kind && event.created_at >= receipt.created_at);
  return {
    id: receipt.id,
    created_at: receipt.created_at,
    salon_id: visit.salon_id,
    client_id: visit.client_id,
    client_name: receipt.client_name ?? visit.client_name,
    scheme: 'none',
    series: '',
    serial: receipt.number,
    number: String(receipt.number ?? ''),
    issuer: JSON.stringify(content.salon),
    tenders: JSON.stringify(content.payments),
    discount: content.discount,
    credit: content.credit,
    total: content.total,
    due: 0,
    dues_paid: 0,
    work_day: new Date(visit.starts_at + IST_OFFSET_MS).toISOString().slice(0, 10),
    sold_by: since('completed')?.actor_id ?? null,
    voided_at: stands ? null : (since('undone') ?? receipt).created_at,
    voided_by: stands ? null : (since('undone')?.actor_id ?? null),
  };
}

/** What each line came to when it was issued, and then after each refund. The last is what reports read. */
function chargesOf({ story, stands }: Bill, content: Content, refunds: Payment[]): number[][] {
  const charges = [
    spread(
      content.total,
      content.lines.map(({ price }) => price),
    ),
  ];
  for (const { amount } of refunds) {
    const before = charges.at(-1) as number[];
    charges.push(spread(sum(before) + amount, before));
  }
  return stands ? [...charges.slice(0, -1), story.items.map(chargeOf)] : charges;
}

async function store(trx: Knex, bills: Bill[]): Promise<void> {
  const rows = {
    sales: [] as object[],
    credit_notes: [] as object[],
    sale_lines: [] as object[],
    payments: [] as object[],
  };
  const noted: { id: number; credit_note_id: number }[] = [];
  const serials = new Map<number, number>();
  let noteId = await lastOf(trx('credit_notes'), 'id');

  for (const bill of bills) {
    const { receipt, story, own, stands } = bill;
    const { salon_id, id: appointment_id } = story.visit;
    const content: Content = JSON.parse(receipt.content);
    const refunds = own.filter(({ kind }) => kind === 'refund');
    const charges = chargesOf(bill, content, refunds);
    const credits = spread(
      content.credit,
      content.lines.map(({ price }) => price),
    );
    const sale = saleOf(bill, content);
    rows.sales.push(sale);

    const lines = content.lines.map((line, position) => {
      // An undo deleted the services that its checkout had added, so a void receipt has only their names.
      const item = story.items.find((each, at) => at === position && each.name === line.name);
      return {
        ...{
          ...line,
          salon_id,
          appointment_id,
          position,
          sale_id: receipt.id,
          created_at: receipt.created_at,
        },
        ...{ entry: 'sale', kind: 'service', credit_note_id: null, quantity: 1, discount: 0, cgst_paise: 0 },
        service_id: item?.service_id ?? null,
        staff_id: item?.staff_id ?? null,
        credit: credits[position] as number,
        total: charges[0]?.[position] as number,
      };
    });
    rows.sale_lines.push(...lines);
    for (const line of stands ? [] : lines) {
      const negative = { quantity: -1, credit: -line.credit, total: -line.total };
      rows.sale_lines.push({ ...line, ...negative, entry: 'void', created_at: sale.voided_at });
    }

    for (const [at, { id, method, amount, taken_by, created_at }] of refunds.entries()) {
      const serial =
        (serials.get(salon_id) ?? (await lastOf(trx('credit_notes').where({ salon_id }), 'serial'))) + 1;
      serials.set(salon_id, serial);
      const credit_note_id = ++noteId;
      noted.push({ id, credit_note_id });
      rows.credit_notes.push({
        ...{ id: credit_note_id, created_at, salon_id, sale_id: receipt.id, given_by: taken_by },
        ...{ series: 'C', serial, number: `C/${serial}`, total: -amount },
        returned: JSON.stringify([{ method, amount: -amount }]),
      });
      for (const line of lines) {
        const total = Number(charges[at + 1]?.[line.position]) - Number(charges[at]?.[line.position]);
        const refund = { entry: 'refund', credit_note_id, created_at, quantity: 0, credit: 0, total };
        if (total !== 0) rows.sale_lines.push({ ...line, ...refund });
      }
    }

    // A visit that was completed in one tap had no payment for what remained.
    const advances = story.payments.filter((each) => each.receipt_id === null && !own.includes(each));
    const amount = content.total - amountOf([...advances, ...own.filter(({ kind }) => kind === 'payment')]);
    if (stands && amount !== 0) {
      rows.payments.push({
        ...{ salon_id, appointment_id, sale_id: receipt.id, created_at: receipt.created_at, amount },
        ...{ kind: 'payment', method: 'unrecorded', taken_by: sale.sold_by ?? story.salon.owner_id },
      });
    }
  }

  for (const [table, all] of Object.entries(rows)) {
    for (let start = 0; start < all.length; start += ROWS_AT_ONCE) {
      await trx(table).insert(all.slice(start, start + ROWS_AT_ONCE));
    }
  }
  for (const { id, credit_note_id } of noted) await trx('payments').where({ id }).update({ credit_note_id });

  const standing = bills.filter(({ stands }) => stands).map(({ story }) => story.visit.id);
  const linesOfVisit = (): Knex.QueryBuilder =>
    trx('sale_lines').where('appointment_id', trx.ref('appointments.id'));
  await trx('appointments')
    .whereIn('id', standing)
    .update({ sale_id: linesOfVisit().max('sale_id'), billed: linesOfVisit().sum('total') });
}

async function convertReceipts(trx: Knex, receipts: Receipt[]): Promise<void> {
  const stories = await storiesOf(
    trx,
    receipts.map(({ appointment_id }) => appointment_id),
  );
  const bills = receipts.map((receipt) => {
    const story = stories.get(receipt.appointment_id) as Story;
    const own = story.payments.filter(({ receipt_id }) => receipt_id === receipt.id);
    const stands = story.visit.status === 'completed' && story.lastReceiptId === receipt.id;
    return { receipt, story, own, stands };
  });
  await store(trx, bills);
  await trx('payments')
    .whereIn(
      'receipt_id',
      receipts.map(({ id }) => id),
    )
    .update({ sale_id: trx.ref('receipt_id') });
}

/** A demo completed some visits without a receipt. Each gets a sale without a number, so that reports stay. */
async function billUnbilled(trx: Knex, visits: Visit[]): Promise<void> {
  const stories = await storiesOf(
    trx,
    visits.map(({ id }) => id),
  );
  const lastId = await lastOf(trx('sales'), 'id');
  const bills = visits.map((visit, at) => {
    const story = stories.get(visit.id) as Story;
    const { salon, items, payments } = story;
    const hasAdvance = payments.some(({ kind }) => kind === 'advance');
    const own = payments.filter(({ kind }) => kind !== 'advance' && (kind !== 'refund' || !hasAdvance));
    const lines = items.map(({ name, staff_name, price }) => ({ name, staff_name, price }));
    const total = sum(items.map(chargeOf)) - amountOf(own.filter(({ kind }) => kind === 'refund'));
    const discount = sum(lines.map(({ price }) => price)) - total;
    const { name, address, phone } = salon;
    const content = { salon: { name, address, phone }, lines, discount, credit: 0, total, payments: [] };
    const receipt = { id: lastId + at + 1, appointment_id: visit.id, number: null, client_name: null };
    return {
      receipt: { ...receipt, content: JSON.stringify(content), created_at: visit.ends_at },
      story,
      own,
      stands: true,
    };
  });
  await store(trx, bills);
  for (const { receipt, own } of bills.filter((bill) => bill.own.length > 0)) {
    await trx('payments')
      .whereIn(
        'id',
        own.map(({ id }) => id),
      )
      .update({ sale_id: receipt.id });
  }
}

export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  // From here a server that still runs the previous release fails to write a bill, which would else go unconverted.
  if (await knex.schema.hasTable('receipts')) await knex.schema.renameTable('receipts', 'former_receipts');
  await backfill('former_receipts', convertReceipts);
  await backfill('appointments', billUnbilled, (visits) =>
    visits.where({ status: 'completed', sale_id: null }),
  );
  await backfill(
    'salons',
    async (trx, salons) =>
      void (await trx('salons_to_total').insert(salons.map(({ id }) => ({ salon_id: id })))),
    (salons) => salons.whereIn('id', knex('sales').select('salon_id')),
  );
}
