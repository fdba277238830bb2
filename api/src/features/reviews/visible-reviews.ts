import { isoOf, type ReviewWithSalon } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { SalonRow } from '../salon';
import { ReviewRow } from './review-row';

/** Newest first. */
export function visibleReviews(db: Knex): QueryBuilder<ReviewRow> {
  return ReviewRow.query(db)
    .withGraphFetched('[customer, salon]')
    .whereNull('hidden_at')
    .orderBy('reviews.created_at', 'desc')
    .orderBy('reviews.id', 'desc');
}

export function presentReview(review: ReviewRow): ReviewWithSalon {
  const { name, closed_at } = review.customer;
  return {
    ...review,
    customer: { name: closed_at ? 'Anonymous User' : name },
    edited: Boolean(review.edited_at),
    created_at: isoOf(review.created_at),
  };
}

/** Sets a salon's rating and count from its visible reviews. The caller holds the salon's lock. */
export async function recountReviews(trx: Knex, salonId: number): Promise<void> {
  const totals = await trx('reviews')
    .where({ salon_id: salonId, hidden_at: null })
    .count({ count: '*' })
    .sum({ stars: 'rating' })
    .first();
  const count = Number(totals?.count);
  const rating = count ? Math.round((Number(totals?.stars) / count) * 100) / 100 : 0;
  await SalonRow.query(trx).findById(salonId).patch({ rating, review_count: count });
}
