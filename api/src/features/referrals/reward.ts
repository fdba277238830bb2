import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { UserRow } from '../identity';
import { CreditEntryRow, creditAt } from '../prepaid';
import type { VisitTouched } from '../visits';
import { VisitRow } from '../visits';

function otherCompletedVisits(trx: Knex, { id, salon_id }: VisitRow): QueryBuilder<VisitRow> {
  return VisitRow.query(trx).where({ salon_id, status: 'completed' }).whereNot({ id });
}

/**
 * Credits both sides when a referred friend's first visit to a salon is completed. Somebody whom the salon
 * has served as a client, before they had an account, is not on a first visit.
 */
export async function rewardReferral(trx: Knex, { visit, actor }: VisitTouched): Promise<void> {
  const { salon_id, customer_id: friend_id } = visit;
  const amount = visit.salon.referral_reward;
  if (!amount || !friend_id) return;
  const friend = await UserRow.query(trx).findById(friend_id);
  if (!friend?.referred_by) return;
  const earlier = otherCompletedVisits(trx, visit).where((either) =>
    either.where('customer_id', friend_id).orWhere('client_id', visit.client_id),
  );
  if (await earlier.first()) return;
  if (await CreditEntryRow.query(trx).findOne({ user_id: friend_id, salon_id, friend_id })) return;

  for (const user_id of [friend_id, friend.referred_by]) {
    const reward = { user_id, salon_id, friend_id, appointment_id: visit.id, amount };
    await CreditEntryRow.query(trx).insert({ ...reward, created_at: actor.now });
  }
}

/**
 * Takes a reward back when the completion that earned it is undone, so that a real first visit can earn it
 * later. It stays with both sides once either has spent it, and passes to another completed visit of the
 * friend's own account if there is one.
 */
export async function withdrawReferralReward(trx: Knex, { visit }: VisitTouched): Promise<void> {
  const rewards = await CreditEntryRow.query(trx).where('appointment_id', visit.id).whereNotNull('friend_id');
  if (rewards.length === 0) return;
  const stored = CreditEntryRow.query(trx).findByIds(rewards.map(({ id }) => id));

  const other = await otherCompletedVisits(trx, visit).findOne({ customer_id: visit.customer_id });
  if (other) {
    await stored.patch({ appointment_id: other.id });
    return;
  }
  for (const { user_id, salon_id, amount } of rewards) {
    if ((await creditAt(trx, salon_id, user_id)) < amount) return;
  }
  await stored.delete();
}
