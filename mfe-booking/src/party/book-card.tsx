import { formatAddress, MINUTE_MS, paths, type Salon } from '@nikhaar/contract';
import { Button, ButtonLink, Card, color, Muted, Notice, TextField, useT } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { styled } from 'styled-components';
import { DepositTerms } from '../book/deposit-terms';
import { SalonLine } from './salon-line';
import type { PartyBooker, QuotedPlan } from './use-book-party';

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

const Terms = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px 16px;
  padding-top: 12px;
  border-top: 1px solid ${color.line};
`;

interface BookCardProps {
  salon: Salon;
  plan: QuotedPlan;
  /** The plan on show is for an earlier wish. */
  isStale: boolean;
  booker: PartyBooker;
}

export function BookCard({ salon, plan, isStale, booker }: BookCardProps): ReactNode {
  const t = useT();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const { deposit, visits } = plan;
  const items = visits.flatMap((visit) => visit.items);
  const counts = {
    guests: visits.length,
    services: items.length,
    stylists: new Set(items.map(({ staff_id }) => staff_id)).size,
  };
  const isPastCutoff = Date.parse(plan.starts_at) - deposit.notice_minutes * MINUTE_MS < Date.now();

  return (
    <Frame as="section" $raised aria-label={t('Summary')}>
      {user?.role === 'customer' && !user.phone && (
        <TextField
          label={t('Your phone number')}
          type="tel"
          autoComplete="tel"
          value={booker.phone}
          error={booker.phoneError}
          onChange={({ target }) => booker.setPhone(target.value)}
        />
      )}
      {deposit.amount > 0 && <DepositTerms deposit={deposit} isPastCutoff={isPastCutoff} />}
      {booker.refusal && <Notice kind="error">{booker.refusal}</Notice>}
      {user && user.role !== 'customer' && <Notice>{t('Only customers can book appointments')}</Notice>}
      <SalonLine
        salon={salon}
        facts={
          <>
            <Muted>
              {salon.locality ? `${salon.locality}, ${t(salon.city)}` : formatAddress(salon)} ·{' '}
              {t.date(plan.starts_at, 'EEE, d MMM')}
            </Muted>
            <Muted>
              {t(
                '{guests, plural, one {# guest} other {# guests}} · {services, plural, one {# service} other {# services}} · {stylists, plural, one {# stylist} other {# stylists}}',
                { guests: counts.guests, services: counts.services, stylists: counts.stylists },
              )}
            </Muted>
          </>
        }
      >
        <div>
          <Muted>{t('Total')}</Muted> <strong>{t.price(plan.total_price, plan.price_from)}</strong>
        </div>
        {user ? (
          <Button
            size="large"
            disabled={isStale || user.role !== 'customer'}
            busy={booker.isBusy}
            onClick={() => booker.book(plan)}
          >
            {t('Book for Everyone')}
          </Button>
        ) : (
          <ButtonLink size="large" rel="nofollow" to={paths.auth({ redirect: pathname + search })}>
            {t('Log In to Book')}
          </ButtonLink>
        )}
      </SalonLine>
      <Terms>
        <Muted>{t('Everybody is booked together, or nobody is.')}</Muted>
        {deposit.amount === 0 && <Muted>{t('Pay at salon')}</Muted>}
      </Terms>
    </Frame>
  );
}
