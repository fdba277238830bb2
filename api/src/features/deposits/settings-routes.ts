import {
  addressOf,
  type DepositRules,
  type DepositSettings,
  getDepositSettings,
  hearFromRazorpay,
  isoOf,
  removeRazorpayKeys,
  setDepositRules,
  setRazorpayKeys,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { originOf } from '../../platform/http/origin';
import { conflict, invalid } from '../../platform/http/refusals';
import { changeSalon, menuOf, salonFor } from '../salon';
import { DepositRulesRow, RazorpayKeysRow } from './deposit-rows';
import { gatewayOf, razorpayOf, tryAndSeal } from './razorpay/keys';
import { asksAny, rulesOf } from './rules';

async function menuIdsOf(db: Knex, salonId: number): Promise<Set<number>> {
  return new Set((await menuOf(db, salonId).select('id')).map(({ id }) => id));
}

async function presentSettings(scope: HandlerInput<typeof getDepositSettings>): Promise<DepositSettings> {
  const { db, config, user, params } = scope;
  const { id, upi_id } = await salonFor(db, params.id, user, 'owner');
  const rules = await rulesOf(db, id);
  const onMenu = await menuIdsOf(db, id);
  const keys = await RazorpayKeysRow.query(db).findOne({ salon_id: id });
  return {
    ...rules,
    services: rules.services.filter(({ service_id }) => onMenu.has(service_id)),
    upi_id,
    razorpay_offered: razorpayOf(config) !== undefined,
    razorpay: keys
      ? {
          key_id_ending: keys.key_id.slice(-4),
          is_test: keys.key_id.startsWith('rzp_test_'),
          is_usable: Boolean(await gatewayOf(db, config, id)),
          heard_at: keys.heard_at === null ? null : isoOf(keys.heard_at),
        }
      : null,
    webhook_url: originOf(scope) + addressOf(hearFromRazorpay, { params: { id } }),
  };
}

async function refuseStrangeServices(
  db: Knex,
  salonId: number,
  services: DepositRules['services'],
): Promise<void> {
  const unused = await menuIdsOf(db, salonId);
  for (const [at, { service_id }] of services.entries()) {
    if (unused.delete(service_id)) continue;
    throw invalid(
      `services.${at}.service_id`,
      "That service is not on this salon's menu, or is listed twice",
    );
  }
}

export const depositSettingsRoutes: Route[] = [
  handle(getDepositSettings, presentSettings),

  handle(setDepositRules, async (scope) => {
    const { config, params, body, now } = scope;
    await changeSalon(scope, params.id, async (trx, { id: salon_id, upi_id }) => {
      const rules = { ...(await rulesOf(trx, salon_id)), ...body };
      await refuseStrangeServices(trx, salon_id, body.services ?? []);
      if (asksAny(rules) && !upi_id && !(await gatewayOf(trx, config, salon_id))) {
        throw conflict('not_payable', 'Add a UPI ID or connect Razorpay first, so that customers can pay');
      }
      await DepositRulesRow.query(trx).delete().where({ salon_id });
      await DepositRulesRow.query(trx).insert({ salon_id, rules, created_at: now });
    });
    return presentSettings(scope);
  }),

  handle(setRazorpayKeys, async (scope) => {
    const { db, config, user, params, body, now } = scope;
    const { id: salon_id } = await salonFor(db, params.id, user, 'owner');
    const sealed = await tryAndSeal(config, salon_id, body);
    await changeSalon(scope, salon_id, async (trx) => {
      await RazorpayKeysRow.query(trx).delete().where({ salon_id });
      await RazorpayKeysRow.query(trx).insert({ salon_id, key_id: body.key_id, sealed, created_at: now });
    });
    return presentSettings(scope);
  }),

  handle(removeRazorpayKeys, async (scope) => {
    await changeSalon(scope, scope.params.id, async (trx, { id }) => {
      await RazorpayKeysRow.query(trx).delete().where('salon_id', id);
    });
    return presentSettings(scope);
  }),
];
