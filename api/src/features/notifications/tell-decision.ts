import { formatDate, formatPrice, PRODUCT_NAME, type PremiumInvoice, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail } from '../../platform/outbox/queue';
import type { UserRow } from '../identity';
import type { SalonRow } from '../salon';
import { writeToOwner } from './tell-owner';

type Letter = Omit<Email, 'subject'> & { kind: string };

function tell(trx: Knex, salon: SalonRow, { kind, ...email }: Letter, now: number): Promise<void> {
  return writeToOwner(trx, salon, { kind }, { ...email, subject: email.heading }, now);
}

const LISTINGS = {
  salon_approved: [
    'is approved',
    'Your salon is listed. Customers can book it as soon as it has a service on its menu.',
  ],
  salon_turned_down: ['was turned down', 'We could not list your salon as it stands.'],
  salon_suspended: [
    'is suspended',
    'Customers cannot find or book your salon, and its desk cannot take appointments, until an admin lists it again.',
  ],
  salon_reinstated: [
    'is listed again',
    'Customers can find and book your salon again. Appointments that the suspension cancelled stay cancelled.',
  ],
} as const;

/** `salon` is as the decision left it, and `cancelled` counts the visits that the decision cancelled. */
export function tellOfListing(
  trx: Knex,
  salon: SalonRow,
  { kind, cancelled = 0 }: { kind: keyof typeof LISTINGS; cancelled?: number },
  now: number,
): Promise<void> {
  const [state, text] = LISTINGS[kind];
  const letter: Letter = {
    kind,
    heading: `${salon.name} ${state}`,
    paragraphs: salon.listing_note ? [text, `Reason: ${salon.listing_note}`] : [text],
    facts: cancelled ? [['Upcoming appointments cancelled', String(cancelled)]] : [],
    button: { label: 'Open Your Salon', path: paths.ownerSalon(salon.id) },
  };
  return tell(trx, salon, letter, now);
}

/** Of an invoice that was paid, or without one, of a trial. */
export function tellOfPremium(
  trx: Knex,
  salon: SalonRow,
  paid: PremiumInvoice | null,
  now: number,
): Promise<void> {
  const letter: Letter = {
    kind: paid ? 'invoice_paid' : 'trial_granted',
    heading: paid ? `Invoice ${paid.number} is paid` : `${salon.name} has a free trial of Premium`,
    paragraphs: [
      paid
        ? `Thank you. We have seen your payment of ${formatPrice(paid.amount, false)}, and ${salon.name} has a month more of Premium.`
        : 'There is nothing to pay, and nothing renews by itself.',
    ],
    facts: [['Premium until', formatDate(Number(salon.premium_until))]],
    button: { label: 'Open Billing', path: paths.salonBilling(salon.id) },
  };
  return tell(trx, salon, letter, now);
}

export function tellOfModeration(
  trx: Knex,
  { salon, customer, rating }: { salon: SalonRow; customer: UserRow; rating: number },
  action: 'hide' | 'show' | 'dismiss_report',
  now: number,
): Promise<void> {
  const { heading, outcome } = {
    hide: {
      heading: `A review of ${salon.name} was hidden`,
      outcome: 'is off your page, and no longer counts in your rating.',
    },
    show: {
      heading: `A review of ${salon.name} is shown again`,
      outcome: 'is back on your page, and counts in your rating.',
    },
    dismiss_report: {
      heading: 'Your report of a review was dismissed',
      outcome: 'stays on your page. You can reply to it in public.',
    },
  }[action];
  const letter = {
    kind: `review_${action}`,
    heading,
    paragraphs: [`The ${rating}-star review of ${salon.name} by ${customer.name} ${outcome}`],
    button: { label: 'Open Reviews', path: paths.ownerReviews },
  };
  return tell(trx, salon, letter, now);
}

/** Sent whatever the person's choice of channels, since they cannot log in to find out. */
export async function tellOfAccount(
  trx: Knex,
  user: UserRow & { listed_salons: number },
  suspended: boolean,
  now: number,
): Promise<void> {
  const heading = `Your account is ${suspended ? 'suspended' : 'reinstated'}`;
  const [account, salons] = suspended
    ? [
        `An admin has suspended your ${PRODUCT_NAME} account. You cannot log in until it is reinstated.`,
        'Your listed salons are suspended too, and their upcoming appointments are cancelled.',
      ]
    : [
        `You can log in to ${PRODUCT_NAME} again.`,
        'Any salon that was suspended with your account is listed again. Cancelled appointments stay cancelled.',
      ];
  const hasSalons = suspended ? user.listed_salons > 0 : user.role === 'salon_owner';
  const email = {
    subject: heading,
    heading,
    paragraphs: hasSalons ? [account, salons] : [account],
    button: suspended
      ? { label: 'Contact Us', path: paths.contact }
      : { label: 'Log In', path: paths.auth() },
  };
  const kind = suspended ? 'account_suspended' : 'account_reinstated';
  if (user.email) await queueEmail(trx, { kind, to: user.email, userId: user.id }, email, now);
}
