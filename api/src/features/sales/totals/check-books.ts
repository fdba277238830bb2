// Compares every stored figure that has a ledger behind it with that ledger.
import type { Knex } from 'knex';
import { inSnapshot } from '../../../platform/db/tables';
import { transact } from '../../../platform/db/transaction';
import { isTotalled, rangesWithWork, rightRows, type TotalsRow, totalSalon } from './daily-totals';

interface Copy {
  what: string;
  table: string;
  column: string;
  /** The right value of the outer row's column. */
  ledger: (db: Knex) => Knex.QueryBuilder;
}

const sumOver = (db: Knex, table: string, column: string, key: string, outer: string): Knex.QueryBuilder =>
  db(table)
    .select(db.raw('coalesce(sum(??), 0)', [column]))
    .where(key, db.ref(outer));

const standingLines = (db: Knex): Knex.QueryBuilder =>
  db('sale_lines as line')
    .join('sales', 'sales.id', 'line.sale_id')
    .whereNull('sales.voided_at')
    .where('line.appointment_id', db.ref('appointments.id'));

const COPIES: Copy[] = [
  {
    what: 'the stock of product',
    table: 'products',
    column: 'stock',
    ledger: (db) => sumOver(db, 'stock_entries', 'quantity', 'product_id', 'products.id'),
  },
  {
    what: 'the balance of gift card',
    table: 'gift_cards',
    column: 'balance',
    ledger: (db) => sumOver(db, 'gift_card_entries', 'amount', 'gift_card_id', 'gift_cards.id'),
  },
  {
    what: 'what is left of package',
    table: 'client_packages',
    column: 'remaining',
    ledger: (db) => sumOver(db, 'package_entries', 'amount', 'client_package_id', 'client_packages.id'),
  },
  {
    what: 'the worth of package',
    table: 'client_packages',
    column: 'worth',
    ledger: (db) =>
      sumOver(db, 'package_entries', 'package_entries.worth', 'client_package_id', 'client_packages.id'),
  },
  {
    what: 'the sale of visit',
    table: 'appointments',
    column: 'sale_id',
    ledger: (db) => standingLines(db).max('line.sale_id'),
  },
  {
    what: 'what was billed for visit',
    table: 'appointments',
    column: 'billed',
    ledger: (db) => standingLines(db).sum('line.total'),
  },
];

function wrongRows(
  db: Knex,
  salon_id: number,
  { table, column, ledger }: Copy,
): Promise<{ id: number; kept: number | null; right: number | null }[]> {
  const all = db(table).select('id', { kept: column }, ledger(db).as('right')).where({ salon_id });
  return db(all.as('copies')).whereRaw('coalesce(kept, -0.5) <> coalesce(??, -0.5)', ['right']);
}

const byDay = (rows: TotalsRow[]): Map<string, string> =>
  new Map(rows.map(({ day, totals, client_ids }) => [day, totals + client_ids]));

async function wrongDays(db: Knex, salon_id: number): Promise<string[]> {
  const wrong: string[] = [];
  for (const range of (await isTotalled(db, salon_id)) ? await rangesWithWork(db, salon_id) : []) {
    const right = byDay(await rightRows(db, salon_id, range));
    const kept = byDay(await db('daily_totals').where({ salon_id }).whereBetween('day', range));
    const days = [...new Set([...right.keys(), ...kept.keys()])].sort();
    wrong.push(...days.filter((day) => kept.get(day) !== right.get(day)));
  }
  return wrong;
}

/** Describes each of a salon's figures that differs from its ledger. It is safe while the site is serving. */
export function checkBooks(db: Knex, salonId: number): Promise<string[]> {
  return inSnapshot(db, async (trx) => {
    const faults: string[] = [];
    for (const copy of COPIES) {
      for (const { id, kept, right } of await wrongRows(trx, salonId, copy)) {
        faults.push(`${copy.what} ${id} is ${kept ?? 'empty'}, and should be ${right ?? 'empty'}`);
      }
    }
    return [
      ...faults,
      ...(await wrongDays(trx, salonId)).map((day) => `the totals of ${day} differ from its sales`),
    ];
  });
}

/** Writes those figures again from the ledgers, which it never changes. */
export async function mendBooks(db: Knex, salonId: number): Promise<void> {
  await transact(db, { salonId }, async (trx) => {
    for (const copy of COPIES) {
      for (const { id, right } of await wrongRows(trx, salonId, copy)) {
        await trx(copy.table).where({ id }).update(copy.column, right);
      }
    }
  });
  await totalSalon(db, salonId);
}
