import { getSalon, listMembers, listServices, paths } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  PageSpinner,
  PageTitle,
  useT,
} from '@nikhaar/shared-ui';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';
import { BookingForm } from './booking-form';
import { VerifyFirst } from './verify-first';

const Heading = styled.div`
  padding-block: 8px 24px;
`;

function Booking({ id }: { id: string }): ReactNode {
  const t = useT();
  const input = { params: { id } };
  const queries = useQueries({
    queries: [
      apiQueryOrNull(getSalon, input),
      apiQueryOrNull(listServices, input),
      apiQueryOrNull(listMembers, input),
    ],
  });
  const [{ data: salon }, { data: menu }, { data: team }] = queries;

  if (salon === null || menu === null || team === null) {
    return (
      <EmptyState
        titleAs="h1"
        title={t('Salon Not Found')}
        text={t('This salon is not listed, or the link is mistyped.')}
      >
        <ButtonLink to="/salons">{t('Browse All Salons')}</ButtonLink>
      </EmptyState>
    );
  }
  if (!salon || !menu || !team) {
    const error = queries.find((query) => query.error)?.error;
    const retry = (): unknown => queries.map((query) => query.refetch());
    return error ? <ErrorState titleAs="h1" error={error} onRetry={retry} /> : <PageSpinner />;
  }

  return (
    <>
      <Heading>
        <BackLink to={paths.salon(salon.id)}>{t('Back to {salon}', { salon: salon.name })}</BackLink>
        <PageTitle>{t('Book an Appointment')}</PageTitle>
      </Heading>
      {menu.length > 0 ? (
        <VerifyFirst salon={salon}>
          <BookingForm salon={salon} menu={menu} team={team} />
        </VerifyFirst>
      ) : (
        <EmptyState
          title={t('No services listed for this salon yet.')}
          text={t('You can still book by phone.')}
        >
          <ButtonLink to={`tel:${salon.phone}`}>
            {t('Call {phone_display}', { phone_display: salon.phone_display })}
          </ButtonLink>
        </EmptyState>
      )}
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  return (
    <Container>
      <PageMeta title={t('Book an Appointment')} noindex />
      <Booking key={id} id={id} />
    </Container>
  );
}
