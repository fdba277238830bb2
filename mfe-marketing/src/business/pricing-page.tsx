import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Intro } from '../kit/intro';
import { type Question, Questions } from '../kit/questions';
import { Plans, PREMIUM_PRICE } from './plans';

const LEAD = `Your listing, your bookings and the till are free. Premium is ${PREMIUM_PRICE} a month for each salon. Neither plan takes a share of what you earn.`;

const QUESTIONS: Question[] = [
  {
    question: 'Do you charge for new customers?',
    answer:
      'No. There is no commission and no fee for a booking, whether the customer found you here or has been coming for years.',
  },
  {
    question: 'Does the price go up with the size of my team?',
    answer: 'No. Add your stylists and your front desk’s logins on either plan.',
  },
  {
    question: 'How do customers pay me?',
    answer: `At your salon, in whichever ways you already accept. ${PRODUCT_NAME} never holds a customer’s money, so there is no payout to wait for.`,
  },
  {
    question: 'Do the till and GST invoices cost extra?',
    answer:
      'No. The Free Plan has the till, products and stock, packages, dues, your team’s commission, GST invoices, your accountant’s files, the day close and the month’s figures. At the till, only selling gift cards needs Premium.',
  },
  {
    question: 'Can I bring my clients and their balances from another system?',
    answer:
      'Yes. Import your menu, clients, products, upcoming bookings, and what clients hold or owe: wallets, sittings, gift cards and dues. You check a preview first. It sends no message, and past bills stay in your old system.',
  },
  {
    question: 'Do you file my GST returns?',
    answer:
      'No. You download each month’s files, and you or your accountant file the return. No accountant has reviewed our invoices or files, so show yours the first ones.',
  },
  {
    question: 'How do I pay for Premium?',
    answer:
      'Once your salon is listed, ask for an invoice under Billing and pay it by UPI. The month starts when we have seen the payment, and does not renew by itself. Each salon has its own plan.',
  },
  {
    question: 'Is the Free Plan a trial?',
    answer: 'No. It has no end date, and we do not ask for card details.',
  },
  {
    question: 'Can a salon pay for a better rating?',
    answer:
      'No. A rating is the average of the salon’s visible reviews, and only a customer with a completed visit can write one.',
  },
  {
    question: 'What if I stop paying for Premium?',
    answer:
      'You return to the Free Plan. Your listing, diary, bills and client records stay as they are, and gift cards that you sold can still be spent.',
  },
];

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta
        title="Pricing for Salons"
        description={LEAD}
        canonical={paths.pricing}
        image={shareImageOf('hero-2')}
      />
      <Intro eyebrow="Pricing" title="No Commission, on Any Plan" lead={LEAD} />
      <PageSection title="Choose a Plan">
        <Plans />
      </PageSection>
      <Questions
        title="Questions About Pricing"
        note={
          <>
            For anything else, <Link to={paths.contactAbout('listing')}>write to us</Link>.
          </>
        }
        questions={QUESTIONS}
      />
    </Sections>
  );
}
