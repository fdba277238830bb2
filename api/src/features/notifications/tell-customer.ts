import { formatAddress, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { msg, type Translator, translatorOf } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail } from '../../platform/outbox/queue';
import type { SmsTemplate } from '../../platform/outbox/sms/sms-templates';
import { displayPhone } from '../../platform/phone';
import { eventOf } from '../calendar';
import type { VisitRow } from '../visits';
import { cutoffOf } from '../visits';
import { contactOf } from './recipient';
import { tellPhone } from './tell-phone';
import { dropSiblingNews, groupFacts, groupOf } from './together';
import { factsOf } from './wording';

const NEWS = {
  requested: {
    heading: msg('Request sent'),
    says: msg('{salon} has your request. We will write when they answer.'),
  },
  confirmed: {
    heading: msg('Appointment confirmed'),
    says: msg('{salon} has confirmed your appointment.'),
    sms: 'confirmed',
  },
  moved: {
    heading: msg('Appointment moved'),
    says: msg('{salon} now expects you at the time below.'),
    sms: 'moved',
  },
  reassigned: {
    heading: msg('Change of professional'),
    says: msg('{salon} has changed who will see you. The time is the same.'),
  },
  declined: {
    heading: msg('Request declined'),
    says: msg('{salon} cannot take your request. Another time may be free.'),
    sms: 'cancelled',
  },
  expired: {
    heading: msg('Request expired'),
    says: msg('{salon} did not answer in time, so your request is cancelled.'),
    sms: 'cancelled',
  },
  unpaid: {
    heading: msg('Deposit not paid'),
    says: msg(
      '{salon} did not get the deposit in time, so your booking is cancelled. If you did pay, open the appointment to get your money back.',
    ),
    sms: 'cancelled',
  },
  cancelled: {
    heading: msg('Appointment cancelled'),
    says: msg('{salon} no longer expects you at the time below.'),
    sms: 'cancelled',
  },
  reminder: {
    heading: msg('Appointment reminder'),
    says: msg('{salon} looks forward to seeing you.'),
    sms: 'reminder',
  },
} satisfies Record<string, Wording>;
type Wording = { heading: string; says: string; sms?: Exclude<SmsTemplate, 'deposit' | 'offer'> };
export type CustomerNews = keyof typeof NEWS;

function termsOf(t: Translator, visit: VisitRow, now: number): string[] {
  if (visit.status === 'cancelled') return [];
  return visit.customer_id && now < cutoffOf(visit)
    ? [
        t('You can move or cancel it online until {cutoff}. After that, a cancellation is marked late.', {
          cutoff: t.dateTime(cutoffOf(visit)),
        }),
      ]
    : [t('To change it, please call the salon.')];
}

function buttonOf(t: Translator, { id, customer_id, party_id, salon }: VisitRow): Email['button'] {
  if (party_id) return { label: t('View Party'), path: paths.myParty(party_id) };
  if (customer_id) return { label: t('View Appointment'), path: paths.myVisit(id) };
  return salon.listing_status === 'approved'
    ? { label: t('View Salon'), path: paths.salon(salon.id) }
    : undefined;
}

export async function tellCustomer(
  trx: Knex,
  visit: VisitRow,
  kind: CustomerNews,
  now: number,
): Promise<void> {
  const { salon } = visit;
  const { heading, says, sms }: Wording = NEWS[kind];
  const contact = await contactOf(trx, visit);
  const { email } = contact;
  const envelope = {
    kind,
    userId: visit.customer_id,
    visitId: visit.id,
    uselessAt: kind === 'reminder' ? visit.starts_at : visit.ends_at,
  };

  const group = await groupOf(trx, visit);
  await dropSiblingNews(trx, visit, group, kind, now);

  if (email) {
    const t = translatorOf(contact.language);
    const content: Email = {
      subject: `${t(heading)}: ${salon.name}, ${t.dateTime(visit.starts_at)}`,
      heading: t(heading),
      language: t.language,
      paragraphs: [t(says, { salon: salon.name }), ...termsOf(t, visit, now)],
      facts: [
        ...factsOf(visit, t),
        ...groupFacts(visit, group, t, now),
        [msg('Where'), formatAddress(salon)],
        [msg('Phone'), displayPhone(salon.phone)],
      ],
      button: buttonOf(t, visit),
      event: kind === 'reminder' ? undefined : eventOf(visit, now, t),
    };
    await queueEmail(trx, { ...envelope, to: email }, content, now);
  }
  if (sms) await tellPhone(trx, visit, { template: sms, contact, envelope }, now);
}
