import { formatDateTime, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { translatorOf } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import { type Envelope, queueEmail } from '../../platform/outbox/queue';
import { UserRow } from '../identity';
import type { SalonRow } from '../salon';
import type { VisitRow } from '../visits';
import { pushToDesk } from './push/queue-push';
import { dropSiblingNews, groupFacts, groupOf } from './together';
import { factsOf } from './wording';

const NEWS = {
  request: ['New request', 'is waiting for you to confirm or decline.'],
  unanswered: ['Request still waiting', 'has no answer yet. A request is cancelled after 12 opening hours.'],
  booking: ['New booking', 'has booked online, and was confirmed automatically.'],
  moved: ['Appointment moved', 'has moved to the time below.'],
  cancelled: ['Appointment cancelled', 'has cancelled. The time is free again.'],
  expired: ['Request expired', 'had no answer for 12 opening hours, so the request is cancelled.'],
  deposit_claimed: [
    'Deposit to check',
    'may have paid the deposit. Please look for the payment, and accept or reject it.',
  ],
  deposit_owed: [
    'Deposit to return',
    'is owed money from a deposit. Please send it back, and record that under Deposits.',
  ],
} as const;
export type OwnerNews = keyof typeof NEWS;

export async function writeToOwner(
  trx: Knex,
  salon: SalonRow,
  envelope: Omit<Envelope, 'to'>,
  email: Email,
  now: number,
): Promise<void> {
  const owner = await UserRow.query(trx).findOne({ id: salon.owner_id, closed_at: null, suspended_at: null });
  if (owner?.email && owner.wants_email)
    await queueEmail(trx, { ...envelope, to: owner.email, userId: owner.id }, email, now);
}

export async function tellOwner(trx: Knex, visit: VisitRow, news: OwnerNews, now: number): Promise<void> {
  const [heading, says] = NEWS[news];
  const group = await groupOf(trx, visit);
  await dropSiblingNews(trx, visit, group, `owner_${news}`, now);
  const path = visit.party_id ? paths.ownerParty(visit.party_id) : paths.ownerVisit(visit.id);
  const email: Email = {
    subject: `${heading}: ${visit.client_name}, ${formatDateTime(visit.starts_at)}`,
    heading,
    paragraphs: [`${visit.client_name} ${says}`],
    facts: [
      ['Salon', visit.salon.name],
      ...factsOf(visit),
      ...groupFacts(visit, group, translatorOf('en'), now),
    ],
    button: { label: 'View Appointment', path },
  };
  const envelope = { kind: `owner_${news}`, visitId: visit.id, uselessAt: visit.ends_at };
  await writeToOwner(trx, visit.salon, envelope, email, now);
  await pushToDesk(trx, visit, envelope, { heading, path }, now);
}

interface NewReview {
  salon: SalonRow;
  customer: UserRow;
  rating: number;
  comment: string | null;
  appointment_id: number;
  created_at: number;
}

export function tellOfReview(trx: Knex, review: NewReview): Promise<void> {
  const { salon, customer, rating, comment, appointment_id, created_at: now } = review;
  const email = {
    subject: `New ${rating}-star review of ${salon.name}`,
    heading: 'You have a new review',
    paragraphs: [`${customer.name} gave ${salon.name} ${rating} out of 5.`, ...(comment ? [comment] : [])],
    button: { label: 'Read and Reply', path: paths.ownerReviews },
  };
  return writeToOwner(trx, salon, { kind: 'owner_review', visitId: appointment_id }, email, now);
}
