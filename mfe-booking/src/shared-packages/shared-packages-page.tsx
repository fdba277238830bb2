// This page has no loader, so the server's HTML, which chat apps read for a preview, holds nothing of the client.
import { getSharedPackages, isApiError, paths, type SharedPackages } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  Container,
  EmptyState,
  ErrorState,
  formatRupees,
  Muted,
  PageHeader,
  PageSpinner,
  type Translator,
  text,
  useT,
} from '@nikhaar/shared-ui';
import { Inline, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PackageHistory, PackageStatus, PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';

const Page = styled(Container)`
  max-width: 640px;
  padding-block: 32px 48px;
  overflow-wrap: anywhere;
`;

const Left = styled.p`
  font-size: ${text.h3};
  font-weight: 600;
`;

type Held = SharedPackages['packages'][number];

function leftIn(t: Translator, { kind, left, percent_off }: Held): string {
  if (kind === 'membership') return t('{percent}% off services', { percent: percent_off ?? 0 });
  if (kind === 'wallet') return t('{amount} left', { amount: formatRupees(left) });
  return t('{count, plural, one {# sitting} other {# sittings}} left', { count: left });
}

function Package({ held }: { held: Held }): ReactNode {
  const t = useT();
  const { service_name, left, expires_on, shared_by } = held;
  const details = [
    service_name,
    left > 0 && expires_on && t('Valid until {day}', { day: t.day(expires_on, 'd MMM yyyy') }),
    shared_by && t('Shared by {name}', { name: shared_by }),
  ];
  return (
    <Card as="section" aria-label={held.name}>
      <Stack $gap={8}>
        <Inline>
          <CardTitle>{held.name}</CardTitle>
          <PackageStatus status={held.status} />
        </Inline>
        {held.left > 0 && <Left>{leftIn(t, held)}</Left>}
        <Muted>{details.filter(Boolean).join(' · ')}</Muted>
        {held.entries.length > 0 && <PackageHistory kind={held.kind} entries={held.entries} />}
      </Stack>
    </Card>
  );
}

function Packages({ salon, client_name, packages }: SharedPackages): ReactNode {
  const t = useT();
  return (
    <Stack>
      <p>
        {t.rich('For {name} at {salon}', {
          name: <strong>{client_name}</strong>,
          salon: <strong>{salon.name}</strong>,
        })}
      </p>
      <Inline>
        {salon.is_active && <ButtonLink to={paths.salon(salon.id)}>{t('Book a Visit')}</ButtonLink>}
        <ButtonLink variant="outline" to={`tel:${salon.phone.replace(/[^\d+]/g, '')}`}>
          <Phone />
          {t('Call {phone}', { phone: salon.phone })}
        </ButtonLink>
      </Inline>
      {packages.length === 0 && (
        <EmptyState title={t('No packages yet')} text={t('Those that you buy at the salon appear here.')} />
      )}
      {packages.map((held) => (
        <Package key={held.id} held={held} />
      ))}
    </Stack>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { token = '' } = useParams();
  const { data, error, refetch } = useQuery({
    ...apiQueryOrNull(getSharedPackages, { params: { token } }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });

  function content(): ReactNode {
    if (data === null || isApiError(error, 400)) {
      return (
        <EmptyState
          title={t('This link leads to no packages')}
          text={t('Check that all of it was copied, or ask the salon for your latest link.')}
        />
      );
    }
    if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    return <Packages {...data} />;
  }

  return (
    <Page>
      <PageMeta title={t('Your Packages')} description={t('What you have left at your salon.')} noindex />
      <PageHeader title={t('Your Packages')} subtitle={t('Anyone who has this link can read it.')} />
      {content()}
    </Page>
  );
}
