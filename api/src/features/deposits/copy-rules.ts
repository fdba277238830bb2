import type { Knex } from 'knex';
import type { SalonCopied } from '../salon';
import { DepositRulesRow } from './deposit-rows';
import { rulesOf } from './rules';

/** A new branch asks for the same deposits. Razorpay's keys stay behind, since each salon has its own webhook. */
export async function copyDepositRules(trx: Knex, { from, to, serviceIds, now }: SalonCopied): Promise<void> {
  const rules = await rulesOf(trx, from.id);
  const services = rules.services.flatMap((rule) => {
    const service_id = serviceIds.get(rule.service_id);
    return service_id ? [{ ...rule, service_id }] : [];
  });
  await DepositRulesRow.query(trx).insert({
    salon_id: to.id,
    rules: { ...rules, services },
    created_at: now,
  });
}
