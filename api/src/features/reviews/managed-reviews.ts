import type { ManagedReview } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { transact } from '../../platform/db/transaction';
import { conflict, notFound } from '../../platform/http/refusals';
import type { VisitTouched } from '../visits';
import { ReviewRow } from './review-row';
import { presentReview } from './visible-reviews';

/** Hidden reviews too, which only their salon's owner and the admins see. */
export function allReviews(db: Knex): QueryBuilder<ReviewRow> {
  return ReviewRow.query(db).withGraphFetched('[customer, salon]');
}

export function presentManagedReview(review: ReviewRow): ManagedReview {
  const { appointment_id, report_reason, hidden_at } = review;
  return { ...presentReview(review), appointment_id, report_reason, hidden: hidden_at !== null };
}

/** Runs a change to a review under its salon's lock, and returns the review as it is then. */
export async function changeReview(
  db: Knex,
  id: number,
  change: (trx: Knex, review: ReviewRow) => Promise<unknown>,
): Promise<ManagedReview> {
  const place = await ReviewRow.query(db).findById(id).select('salon_id');
  if (!place) throw notFound('Review');

  return transact(db, { salonId: place.salon_id }, async (trx) => {
    const review = await allReviews(trx).findById(id);
    if (!review) throw notFound('Review');
    await change(trx, review);
    return presentManagedReview(review);
  });
}

export async function refuseUndoIfReviewed(trx: Knex, { visit }: VisitTouched): Promise<void> {
  if (await ReviewRow.query(trx).findOne({ appointment_id: visit.id })) {
    throw conflict('too_late_to_undo', 'The customer has reviewed this visit, so it stays completed');
  }
}
