import { inLanguage, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { translatorOf } from '../../platform/language';
import type { WhatsApp } from '../../platform/outbox/payloads';
import { type Envelope, queueOn, queueSms } from '../../platform/outbox/queue';
import type { SmsTemplate } from '../../platform/outbox/sms/sms-templates';
import { isIndianMobile } from '../../platform/phone';
import { isLinked, isPremium } from '../salon';
import type { VisitRow } from '../visits';
import type { Contact } from './recipient';
import { smsOf } from './sms-variables';

interface PhoneNews {
  template: SmsTemplate & WhatsApp['template'];
  contact: Contact;
  envelope: Omit<Envelope, 'to'>;
}

/** By WhatsApp to somebody who has agreed to it, with the SMS behind it. Otherwise by SMS. */
export async function tellPhone(trx: Knex, visit: VisitRow, news: PhoneNews, now: number): Promise<void> {
  const { id, salon, starts_at } = visit;
  const { template, envelope } = news;
  const { phone, whatsapp, language } = news.contact;
  // The template for a move reads as a promise, which a request is not yet.
  if (visit.status === 'pending' || !isPremium(salon, now)) return;

  const sms = phone && isIndianMobile(phone) ? { ...smsOf(visit, template), language } : undefined;
  if (whatsapp) {
    const isOnline = visit.customer_id || (await isLinked(trx, visit.client));
    const path = inLanguage(language, paths.fromSms(salon.id, isOnline ? id : undefined));
    const message = {
      template,
      language,
      values: [salon.name, translatorOf(language).dateTime(starts_at)],
      path,
    };
    await queueOn(trx, 'whatsapp', { ...envelope, to: whatsapp, fallback: sms }, message, now);
  } else if (phone && sms) await queueSms(trx, { ...envelope, to: phone }, sms, now);
}
