import { formatRupees, inLanguage, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { msg, type Translator, translatorOf } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail, queueOn, queueSms } from '../../platform/outbox/queue';
import { displayPhone, isIndianMobile } from '../../platform/phone';
import type { DepositNews } from '../deposits';
import { UserRow } from '../identity';
import { isPremium } from '../salon';
import { cutoffOf } from '../visits';
import { contactOf } from './recipient';
import { smsOf } from './sms-variables';
import { tellCustomer } from './tell-customer';
import { tellOwner } from './tell-owner';
import { factsOf } from './wording';

type Wording = Pick<Email, 'heading' | 'paragraphs'>;

function wordingOf(t: Translator, { kind, deposit, visit, amount, now }: DepositNews): Wording {
  const [salon, rupees] = [visit.salon.name, formatRupees(amount)];
  const until = t.time(deposit.due_at ?? now);
  if (kind === 'refunding') {
    const says = t(
      '{salon} is refunding {rupees} to the account that you paid from. It can take 7 working days.',
      { salon, rupees },
    );
    return { heading: t('Deposit refunded'), paragraphs: [says] };
  }
  if (kind === 'owed') {
    const says = t(
      '{salon} owes you {rupees}, and has been asked to send it back. Call them if it does not come.',
      { salon, rupees },
    );
    return { heading: t('Deposit to be returned'), paragraphs: [says] };
  }
  if (kind === 'rejected') {
    const says = t(
      '{salon} could not find your payment. Check the reference, or pay {rupees}, by {until} to keep your time.',
      { salon, rupees, until },
    );
    return { heading: t('Deposit not found'), paragraphs: [says] };
  }
  const terms =
    now < cutoffOf(visit)
      ? t('It comes off your bill, and is returned if you cancel by {cutoff}.', {
          cutoff: t.dateTime(cutoffOf(visit)),
        })
      : t('It comes off your bill. The salon may keep it if you cancel or do not come.');
  const says = t('{salon} asks for a deposit of {rupees}. Pay it by {until}, or your booking is cancelled.', {
    salon,
    rupees,
    until,
  });
  return { heading: t('Pay your deposit'), paragraphs: [says, terms] };
}

/** Somebody whose page showed no deposit can learn of it in no other way, so their choices and the plan do not apply. */
async function writeToCustomer(trx: Knex, news: DepositNews): Promise<void> {
  const { kind, deposit, visit, now } = news;
  if (!deposit.token) return;
  const account = kind === 'unseen' && (await UserRow.query(trx).findById(visit.customer_id as number));
  const contact = await contactOf(trx, visit);
  const { email, phone, language } = account || contact;
  const t = translatorOf(language);
  const isToPay = kind !== 'refunding' && kind !== 'owed';
  const path = paths.payDeposit(deposit.token);
  const envelope = {
    kind: `deposit_${kind === 'unseen' ? 'due' : kind}`,
    userId: visit.customer_id,
    visitId: visit.id,
    uselessAt: (isToPay && deposit.due_at) || undefined,
  };

  if (email) {
    const wording = wordingOf(t, news);
    const content: Email = {
      ...wording,
      language: t.language,
      subject: `${wording.heading}: ${visit.salon.name}, ${t.dateTime(visit.starts_at)}`,
      facts: [...factsOf(visit, t), [msg('Phone'), displayPhone(visit.salon.phone)]],
      button: { label: t(isToPay ? 'Pay Deposit' : 'View Deposit'), path },
    };
    await queueEmail(trx, { ...envelope, to: email }, content, now);
  }
  if (!isToPay || !(account || isPremium(visit.salon, now))) return;
  const sms =
    phone && isIndianMobile(phone) ? { ...smsOf(visit, 'deposit', path), language: t.language } : undefined;
  if (contact.whatsapp) {
    const values = [visit.salon.name, formatRupees(news.amount), t.time(deposit.due_at ?? now)];
    const message = {
      template: 'deposit' as const,
      language: t.language,
      values,
      path: inLanguage(t.language, path),
    };
    await queueOn(trx, 'whatsapp', { ...envelope, to: contact.whatsapp, fallback: sms }, message, now);
  } else if (phone && sms) await queueSms(trx, { ...envelope, to: phone }, sms, now);
}

export async function tellOfDeposit(trx: Knex, news: DepositNews): Promise<void> {
  const { kind, visit, now } = news;
  if (kind === 'claimed') return tellOwner(trx, visit, 'deposit_claimed', now);
  if (kind === 'paid') {
    // One that was confirmed automatically has had its confirmation.
    if (visit.status === 'pending') await tellCustomer(trx, visit, 'requested', now);
    return tellOwner(trx, visit, visit.status === 'pending' ? 'request' : 'booking', now);
  }
  await writeToCustomer(trx, news);
  if (kind === 'owed') await tellOwner(trx, visit, 'deposit_owed', now);
}
