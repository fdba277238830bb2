import { PREMIUM_RUPEES, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  color,
  formatRupees,
  jaaliPanel,
  media,
  radius,
  size,
  text,
} from '@nikhaar/shared-ui';
import { useSendsSms, useSendsWhatsApp } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Checklist } from '../kit/checklist';

export const PREMIUM_PRICE = formatRupees(PREMIUM_RUPEES);

const FREE = [
  'Your page in search, with photos, menu and reviews',
  'Online bookings, with no commission',
  'Team, working hours and leave',
  'The diary, for walk-ins and phone bookings too',
  'Rooms, repeats, a walk-in queue and a waitlist',
  'Wedding parties, planned backwards from their deadline',
  'Client records and private notes',
  'The till, with products, stock and dues',
  'Packages, wallets and memberships',
  'Your team’s commission and monthly statements',
  'GST invoices, and files for your accountant',
  'Day close, expenses, the month and reports',
  'E-mail reminders',
  'Import from your old system, and export',
];

const premiumOf = (sendsSms: boolean, sendsWhatsApp: boolean): string[] => [
  'Everything in the Free Plan',
  ...(sendsSms ? ['SMS reminders'] : []),
  ...(sendsWhatsApp ? ['Reminders and bills sent on WhatsApp'] : []),
  'Gift cards, sold at your own counter',
  'First place in Featured Salons, in turn with other Premium salons and labelled as promoted',
];

const Pair = styled.div`
  display: grid;
  gap: ${size.gutter};

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Plan = styled(Card)`
  display: grid;
  grid-template-rows: auto auto 1fr auto;
  gap: 24px;
  padding: clamp(24px, 4vw, 40px);
  border-radius: ${radius.hero};

  h3 + p {
    margin-top: 4px;
    color: var(--quiet, ${color.muted});
  }
`;

const NightPlan = styled(Plan)`
  ${jaaliPanel}
  --quiet: ${color.onNight};
  --tick: ${color.marigold};
  border-color: ${color.night};
`;

const Price = styled.p`
  color: var(--quiet, ${color.muted});

  strong {
    margin-right: 4px;
    color: var(--tick, ${color.plum});
    font-size: ${text.h1};
    line-height: 1;
  }
`;

export function Plans(): ReactNode {
  const sendsSms = useSendsSms();
  const sendsWhatsApp = useSendsWhatsApp();
  return (
    <Pair>
      <Plan>
        <div>
          <h3>Free Plan</h3>
          <p>Everything you need to take bookings and run the day.</p>
        </div>
        <Price>
          <strong>{formatRupees(0)}</strong> per month
        </Price>
        <Checklist items={FREE} />
        <ButtonLink size="large" to={paths.auth({ role: 'salon_owner' })}>
          Start for Free
        </ButtonLink>
      </Plan>
      <NightPlan>
        <div>
          <h3>Premium Plan</h3>
          <p>For salons that want to be seen first and remembered.</p>
        </div>
        <Price>
          <strong>{PREMIUM_PRICE}</strong> per month
        </Price>
        <Checklist items={premiumOf(sendsSms, sendsWhatsApp)} />
        <ButtonLink
          variant="accent"
          size="large"
          to={paths.auth({ role: 'salon_owner', redirect: paths.billing })}
        >
          Get Premium
        </ButtonLink>
      </NightPlan>
    </Pair>
  );
}
