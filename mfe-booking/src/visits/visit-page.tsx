import { formatAddress, getVisit, paths, type Visit } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  Card,
  CardTitle,
  EmptyState,
  ErrorState,
  Muted,
  media,
  PageHeader,
  PageSpinner,
  radius,
  useT,
} from '@nikhaar/shared-ui';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { directionsTo, PageMeta, SalonImage, VisitBill, VisitHistory } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { styled } from 'styled-components';
import { Buttons, VisitDetails } from './visit-details';
import { CustomerStatus } from './visit-row';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;

  ${media.desktop} {
    grid-template-columns: minmax(0, 1fr) 320px;
    grid-template-rows: auto 1fr;

    > :nth-child(2) {
      grid-row: span 2;
    }
  }
`;

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

const Place = styled(Card)`
  display: grid;
  gap: 12px;

  img {
    border-radius: ${radius.field};
  }
`;

function SalonPlace({ salon }: Pick<Visit, 'salon'>): ReactNode {
  const t = useT();
  return (
    <Place>
      <SalonImage salonId={salon.id} image={salon.images[0]} sizes="360px" />
      <div>
        <CardTitle>
          <Link to={paths.salon(salon.id)}>{salon.name}</Link>
        </CardTitle>
        <Muted>{formatAddress(salon)}</Muted>
      </div>
      <Buttons>
        <ButtonLink size="small" variant="outline" to={directionsTo(salon)} target="_blank" rel="noopener">
          <Navigation />
          {t('Directions')}
        </ButtonLink>
        <ButtonLink size="small" variant="outline" to={`tel:${salon.phone}`}>
          <Phone />
          {t('Call {phone_display}', { phone_display: salon.phone_display })}
        </ButtonLink>
      </Buttons>
    </Place>
  );
}

function Content({ id }: { id: string }): ReactNode {
  const t = useT();
  const {
    data: visit,
    error,
    refetch,
    dataUpdatedAt,
  } = useQuery({ ...apiQueryOrNull(getVisit, { params: { id } }), ...LIVE });
  if (visit === null) {
    return (
      <EmptyState
        titleAs="h1"
        title={t('Appointment not found')}
        text={t('It may have been booked from another account.')}
      />
    );
  }
  if (!visit) return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;

  return (
    <>
      <PageHeader
        title={visit.items.map((item) => item.name).join(', ')}
        subtitle={t('Appointment #{id}', { id: visit.id })}
      >
        <CustomerStatus visit={visit} />
      </PageHeader>
      <Columns>
        <VisitDetails visit={visit} now={dataUpdatedAt} />
        <SalonPlace salon={visit.salon} />
        <Stack>
          <VisitBill visit={visit} />
          <VisitHistory history={visit.history} />
        </Stack>
      </Columns>
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  return (
    <>
      <PageMeta title={t('Appointment #{id}', { id })} noindex />
      <BackLink to={paths.myVisits}>{t('All appointments')}</BackLink>
      <Content id={id} />
    </>
  );
}
