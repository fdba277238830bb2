import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { notFound } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import { type VisitRow, visitsWithParts } from '../visits';
import { DepositRow } from './deposit-rows';
import { type DepositNews, depositChanged } from './events';

/** A deposit with the visits that share it, earliest first. */
export interface Shared {
  deposit: DepositRow;
  visits: [VisitRow, ...VisitRow[]];
}

export async function loadDeposit(db: Knex, id: number): Promise<Shared> {
  const deposit = await DepositRow.query(db).findById(id).throwIfNotFound();
  const visits = await visitsWithParts(db).where('deposit_id', id).orderBy(['starts_at', 'id']);
  return { deposit, visits: visits as Shared['visits'] };
}

export async function depositOfToken(db: Knex, token: string): Promise<DepositRow> {
  const deposit = await DepositRow.query(db).findOne({ token });
  if (!deposit) throw notFound('Deposit');
  return deposit;
}

/** Runs a change to a deposit, as it is under its salon's and its customer's locks. */
export async function changeDeposit<Result>(
  db: Knex,
  id: number,
  change: (trx: Knex, shared: Shared) => Promise<Result>,
): Promise<Result> {
  const { salon_id, customer_id } = await DepositRow.query(db).findById(id).throwIfNotFound();
  return transact(db, { salonId: salon_id, userId: customer_id }, async (trx) =>
    change(trx, await loadDeposit(trx, id)),
  );
}

/** Its visits keep a copy of when the hold ends, so that lists need not read the deposit. */
export async function setStatus(
  trx: Knex,
  { deposit, visits }: Shared,
  status: DepositRow['status'],
  due_at: number | null = null,
): Promise<void> {
  await deposit.$query(trx).patch({ status, due_at });
  for (const visit of visits) {
    await visit.$query(trx).patch({ deposit_due_at: visit.status === 'pending' ? due_at : null });
  }
}

export function tell(
  trx: Knex,
  { deposit, visits }: Shared,
  kind: DepositNews['kind'],
  { now, emit }: Actor,
  amount = deposit.amount,
): Promise<void> {
  const visit = visits.find(({ status }) => status !== 'cancelled') ?? visits[0];
  return emit(trx, depositChanged, { kind, deposit, visit, amount, now });
}
