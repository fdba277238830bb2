import { byId, formatAddress, getSalon, paths, type Salon } from '@nikhaar/contract';
import { ButtonLink, ErrorState, Muted, PageSpinner, SectionTitle, useT } from '@nikhaar/shared-ui';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LinkCard } from '../auth/link-card';

function NoSalon({ children }: { children: string }): ReactNode {
  const t = useT();
  return (
    <>
      <p>{children}</p>
      <ButtonLink size="large" variant="outline" to={paths.findSalons()}>
        {t('Find a Salon')}
      </ButtonLink>
    </>
  );
}

function WaysToReach({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <>
      <div>
        <strong>{salon.name}</strong>
        <Muted>{formatAddress(salon)}</Muted>
      </div>
      <ButtonLink size="large" to={`tel:${salon.phone}`}>
        {t('Call {phone_display}', { phone_display: salon.phone_display })}
      </ButtonLink>
      <ButtonLink size="large" variant="outline" to={paths.salon(salon.id)}>
        {t('View Salon')}
      </ButtonLink>
    </>
  );
}

function SalonOfSms({ id }: { id: number }): ReactNode {
  const t = useT();
  const { data: salon, error, refetch } = useQuery(apiQueryOrNull(getSalon, { params: { id } }));
  if (salon) return <WaysToReach salon={salon} />;
  if (salon === null) return <NoSalon>{t('This salon is not taking bookings here at present.')}</NoSalon>;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
}

/** Where an SMS's link leads. `s` is the salon, `v` the visit if an account has it, `w` marks a waitlist's offer, and `b` is a bill's token. */
export function Component(): ReactNode {
  const t = useT();
  const query = new URLSearchParams(useLocation().search);
  const [salonId, visitId] = ['s', 'v'].map((name) => byId.safeParse({ id: query.get(name) }).data?.id);
  const bill = /^[\da-f]+$/.exec(query.get('b') ?? '')?.[0];
  if (bill) {
    return (
      <LinkCard>
        <PageMeta title={t('Your Bill')} noindex />
        <SectionTitle as="h1">{t('Your Bill')}</SectionTitle>
        <ButtonLink size="large" to={paths.sharedBill(bill)}>
          {t('View Bill')}
        </ButtonLink>
      </LinkCard>
    );
  }
  return (
    <LinkCard>
      <PageMeta title={t('Your Appointment')} noindex />
      <SectionTitle as="h1">{t('Your Appointment')}</SectionTitle>
      {salonId ? (
        <SalonOfSms id={salonId} />
      ) : (
        <NoSalon>{t('This link is not complete. Please open it again from your SMS.')}</NoSalon>
      )}
      {query.has('w') && (
        <ButtonLink size="large" to={paths.myWaitlist}>
          {t('See the Time Held for You')}
        </ButtonLink>
      )}
      {visitId && (
        <ButtonLink size="large" variant="outline" to={paths.myVisit(visitId)}>
          {t('View or Change It Online')}
        </ButtonLink>
      )}
    </LinkCard>
  );
}
