import { formatAddress, formatDateTime, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail } from '../../platform/outbox/queue';
import type { SmsTemplate } from '../../platform/outbox/sms/sms-templates';
import { displayPhone } from '../../platform/phone';
import { eventOf } from '../calendar';
import type { VisitRow } from '../visits';
import { cutoffOf } from '../visits';
import { contactOf } from './recipient';
import { tellPhone } from './tell-phone';
import { factsOf } from './wording';

const NEWS = {
  requested: { heading: 'Request sent', says: 'has your request. We will write when they answer.' },
  confirmed: { heading: 'Appointment confirmed', says: 'has confirmed your appointment.', sms: 'confirmed' },
  moved: { heading: 'Appointment moved', says: 'now expects you at the time below.', sms: 'moved' },
  reassigned: {
    heading: 'Change of professional',
    says: 'has changed who will see you. The time is the same.',
  },
  declined: {
    heading: 'Request declined',
    says: 'cannot take your request. Another time may be free.',
    sms: 'cancelled',
  },
  expired: {
    heading: 'Request expired',
    says: 'did not answer in time, so your request is cancelled.',
    sms: 'cancelled',
  },
  unpaid: {
    heading: 'Deposit not paid',
    says: 'did not get the deposit in time, so your booking is cancelled. If you did pay, open the appointment to get your money back.',
    sms: 'cancelled',
  },
  cancelled: {
    heading: 'Appointment cancelled',
    says: 'no longer expects you at the time below.',
    sms: 'cancelled',
  },
  reminder: { heading: 'Appointment reminder', says: 'looks forward to seeing you.', sms: 'reminder' },
} satisfies Record<string, Wording>;
type Wording = { heading: string; says: string; sms?: Exclude<SmsTemplate, 'deposit'> };
export type CustomerNews = keyof typeof NEWS;

function termsOf(visit: VisitRow, now: number): string[] {
  if (visit.status === 'cancelled') return [];
  return visit.customer_id && now < cutoffOf(visit)
    ? [
        `You can move or cancel it online until ${formatDateTime(cutoffOf(visit))}. After that, a cancellation is marked late.`,
      ]
    : ['To change it, please call the salon.'];
}

function buttonOf({ id, customer_id, salon }: VisitRow): Email['button'] {
  if (customer_id) return { label: 'View Appointment', path: paths.myVisit(id) };
  return salon.listing_status === 'approved'
    ? { label: 'View Salon', path: paths.salon(salon.id) }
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

  if (email) {
    const content: Email = {
      subject: `${heading}: ${salon.name}, ${formatDateTime(visit.starts_at)}`,
      heading,
      paragraphs: [`${salon.name} ${says}`, ...termsOf(visit, now)],
      facts: [...factsOf(visit), ['Where', formatAddress(salon)], ['Phone', displayPhone(salon.phone)]],
      button: buttonOf(visit),
      event: kind === 'reminder' ? undefined : eventOf(visit, now),
    };
    await queueEmail(trx, { ...envelope, to: email }, content, now);
  }
  if (sms) await tellPhone(trx, visit, { template: sms, contact, envelope }, now);
}
