import { inLanguage, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { msg, translatorOf } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail, queueOn, queueSms } from '../../platform/outbox/queue';
import { displayPhone, isIndianMobile } from '../../platform/phone';
import { type ClientRow, isPremium, type SalonRow } from '../salon';
import { contactOf } from './recipient';
import { smsOf } from './sms-variables';

interface Offer {
  salon: SalonRow;
  /** An account that joined online, or else the client whom the desk added. */
  customer_id: number | null;
  client: ClientRow | undefined;
  services: string[];
  starts_at: number;
  expires_at: number;
}

/** Tells somebody on the waitlist that a time is held for them. */
export async function tellOfOffer(trx: Knex, offer: Offer, now: number): Promise<void> {
  const { salon, customer_id, starts_at, expires_at } = offer;
  const { email, phone, whatsapp, language } = await contactOf(trx, {
    customer_id,
    client: offer.client as ClientRow,
  });
  const t = translatorOf(language);
  const [when, until] = [t.dateTime(starts_at), t.time(expires_at)];
  const envelope = { kind: 'waitlist_offer', userId: customer_id, uselessAt: expires_at };

  if (email) {
    const values = { salon: salon.name, until };
    const content: Email = {
      language,
      subject: `${t('A time has come free')}: ${salon.name}, ${when}`,
      heading: t('A time has come free'),
      paragraphs: [
        customer_id
          ? t(
              '{salon} is holding it for you until {until}. Book it by then, or it goes to the next in line.',
              values,
            )
          : t(
              '{salon} is holding it for you until {until}. Call them by then, or it goes to the next in line.',
              values,
            ),
      ],
      facts: [
        [msg('When'), `${when} IST`],
        [msg('Services'), offer.services.join('\n')],
        [msg('Phone'), displayPhone(salon.phone)],
      ],
      button: customer_id ? { label: t('Book It'), path: paths.myWaitlist } : undefined,
    };
    await queueEmail(trx, { ...envelope, to: email }, content, now);
  }
  if (!isPremium(salon, now)) return;

  const smsPath = customer_id ? paths.offerFromSms(salon.id) : paths.fromSms(salon.id);
  const sms =
    phone && isIndianMobile(phone)
      ? { ...smsOf({ id: 0, customer_id, salon, starts_at }, 'offer', smsPath), language }
      : undefined;
  if (whatsapp) {
    const path = inLanguage(language, customer_id ? paths.myWaitlist : smsPath);
    const message = { template: 'offer' as const, language, values: [salon.name, when, until], path };
    await queueOn(trx, 'whatsapp', { ...envelope, to: whatsapp, fallback: sms }, message, now);
  } else if (phone && sms) await queueSms(trx, { ...envelope, to: phone }, sms, now);
}
