import { ApiError, isApiError, type Language, MINUTE_MS, RESEND_SECONDS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Config } from '../../../platform/config/config';
import { transact } from '../../../platform/db/transaction';
import type { Scope } from '../../../platform/http/handle';
import { invalid } from '../../../platform/http/refusals';
import { OutboxRow } from '../../../platform/outbox/outbox-row';
import { PHONE_CODE, type Sms, type WhatsApp } from '../../../platform/outbox/payloads';
import { queueOn, queueSms } from '../../../platform/outbox/queue';
import { hasStopped } from '../../../platform/outbox/whatsapp/stops';
import { isIndianMobile, readPhone } from '../../../platform/phone';
import { addressQuota } from '../../../platform/throttle/limits';
import { spend } from '../../../platform/throttle/throttle';
import { issueCode } from './codes';

type CodeChannel = 'sms' | 'whatsapp';

const LIFETIME_MS = 10 * MINUTE_MS;
const DAY_MINUTES = 24 * 60;

export function offersWhatsApp({ demo, whatsapp }: Config): boolean {
  return Boolean(demo || whatsapp);
}

/** SMS comes first, since a browser can fill a code in from it. */
export function codeChannelsOf(config: Config): CodeChannel[] {
  const offered = { sms: config.demo || config.sms?.codes, whatsapp: offersWhatsApp(config) };
  return (['sms', 'whatsapp'] as const).filter((channel) => offered[channel]);
}

/** The number in E.164, on a site that can send it a code. */
export function mobileField(config: Config, typed: string): string {
  const phone = readPhone(typed);
  if (!phone || !isIndianMobile(phone))
    throw invalid('phone', 'Enter an Indian mobile number, like 98765 43210');
  if (codeChannelsOf(config).length === 0) {
    const message = 'This site does not send codes. Please log in with your password.';
    throw new ApiError(404, { code: 'phone_not_configured', message });
  }
  return phone;
}

/** Every code costs the operator money, and rings somebody's phone. */
async function limitSends(scope: Scope, phone: string): Promise<void> {
  await spend(scope, [
    { key: ['codeJustNow', phone], most: 1, minutes: RESEND_SECONDS / 60 },
    { key: ['codesThisHour', phone], most: 5, minutes: 60 },
    { key: ['codesToday', phone], most: 10, minutes: DAY_MINUTES },
    addressQuota(scope, 'phoneCode'),
  ]);
  const budget = { key: ['codesOfSite'], most: scope.config.phoneCodesPerDay, minutes: DAY_MINUTES };
  await spend(scope, [budget]).catch((error: unknown) => {
    if (!isApiError(error, 429)) throw error;
    scope.log.error('No more sign-in codes go today: PHONE_CODES_PER_DAY is used up');
    const message = 'We cannot send more codes today. Please use a password, or call the salon.';
    throw new ApiError(429, { code: 'codes_used_up', message }, error.extra);
  });
}

/** Only the latest code works, so an earlier one must not arrive after it. */
async function withdrawEarlier(trx: Knex, phone: string): Promise<void> {
  const ids = await trx('outbox')
    .where({ status: 'waiting', kind: PHONE_CODE, recipient: phone })
    .pluck('id');
  if (ids.length > 0)
    await OutboxRow.query(trx).patch({ status: 'withdrawn' }).findByIds(ids).where('status', 'waiting');
}

/** It never looks for an account, so neither its answer nor its time can tell of one. */
export async function sendCode(
  scope: Scope,
  phone: string,
  { via, language = 'en' }: { via?: CodeChannel; language?: Language },
): Promise<void> {
  const { db, config, now } = scope;
  await limitSends(scope, phone);
  const channels = codeChannelsOf(config);
  const hasSms = channels.includes('sms');
  const hasWhatsApp = channels.includes('whatsapp') && !(await hasStopped(db, phone));

  await transact(db, {}, async (trx) => {
    const envelope = { kind: PHONE_CODE, to: phone, uselessAt: now + LIFETIME_MS };
    const code = await issueCode(trx, phone, envelope.uselessAt);
    await withdrawEarlier(trx, phone);
    const sms = hasSms ? { template: 'code', language, variables: { code } } : undefined;
    if (hasWhatsApp && (via === 'whatsapp' || !sms)) {
      await queueOn(
        trx,
        'whatsapp',
        { ...envelope, fallback: sms },
        { template: 'code', language, values: [code] },
        now,
      );
    } else if (sms) await queueSms(trx, envelope, sms, now);
  });
}

/** Only a demo's outbox keeps its codes. */
export async function latestCode(db: Knex, phone: string): Promise<string | undefined> {
  const message = await OutboxRow.query(db)
    .where({ kind: PHONE_CODE, recipient: phone })
    .orderBy('id', 'desc')
    .limit(1)
    .first();
  const payload = message?.payload as Sms | WhatsApp | undefined;
  return payload && ('values' in payload ? payload.values[0] : payload.variables.code);
}
