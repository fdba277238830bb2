import type { Knex } from 'knex';

export interface OpenAdvance {
  appointment_id: number;
  client_name: string;
  starts_at: number;
  first_paid_at: number;
  amount: number;
}

/** Advances that at an instant had been taken, and not yet returned, kept or put towards a bill. */
export async function advancesOpenAt(db: Knex, salonId: number, instant: number): Promise<OpenAdvance[]> {
  const rows = await db('payments')
    .join('appointments as visit', 'visit.id', 'payments.appointment_id')
    .leftJoin('sales', 'sales.id', 'visit.sale_id')
    .min({ first_paid_at: 'payments.created_at' })
    .sum({ amount: 'payments.amount' })
    .select<OpenAdvance[]>('payments.appointment_id', 'visit.client_name', 'visit.starts_at')
    .where('payments.salon_id', salonId)
    .whereIn('payments.kind', ['advance', 'refund'])
    .whereNull('payments.sale_id')
    .where('payments.created_at', '<=', instant)
    .where((either) => either.whereNull('sales.id').orWhere('sales.created_at', '>', instant))
    .groupBy('payments.appointment_id', 'visit.client_name', 'visit.starts_at')
    .havingRaw('sum(payments.amount) > 0')
    .orderBy(['first_paid_at', 'payments.appointment_id']);
  return rows.map((row) => ({ ...row, amount: Number(row.amount) }));
}
