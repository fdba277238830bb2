// This page has no loader, so the server's HTML, which chat apps read for a preview, holds nothing of the client.
import { getSharedPackages, isApiError, paths, type SharedPackages } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  Container,
  EmptyState,
  ErrorState,
  Muted,
  PageHeader,
  PageSpinner,
  text,
} from '@nikhaar/shared-ui';
import { Inline, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import {
  describeHolding,
  describeLeft,
  PackageHistory,
  PackageStatus,
  PageMeta,
} from '@nikhaar/shared-ui/salon';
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

function Package({ held }: { held: SharedPackages['packages'][number] }): ReactNode {
  return (
    <Card as="section" aria-label={held.name}>
      <Stack $gap={8}>
        <Inline>
          <CardTitle>{held.name}</CardTitle>
          <PackageStatus status={held.status} />
        </Inline>
        {held.left > 0 && <Left>{describeLeft(held)}</Left>}
        <Muted>
          {[describeHolding(held), held.shared_by && `Shared by ${held.shared_by}`]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        {held.entries.length > 0 && <PackageHistory kind={held.kind} entries={held.entries} />}
      </Stack>
    </Card>
  );
}

function Packages({ salon, client_name, packages }: SharedPackages): ReactNode {
  return (
    <Stack>
      <p>
        For <strong>{client_name}</strong> at <strong>{salon.name}</strong>
      </p>
      <Inline>
        {salon.is_active && <ButtonLink to={paths.salon(salon.id)}>Book a Visit</ButtonLink>}
        <ButtonLink variant="outline" to={`tel:${salon.phone.replace(/[^\d+]/g, '')}`}>
          <Phone />
          Call {salon.phone}
        </ButtonLink>
      </Inline>
      {packages.length === 0 && (
        <EmptyState title="No packages yet" text="Those that you buy at the salon appear here." />
      )}
      {packages.map((held) => (
        <Package key={held.id} held={held} />
      ))}
    </Stack>
  );
}

export function Component(): ReactNode {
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
          title="This link leads to no packages"
          text="Check that all of it was copied, or ask the salon for your latest link."
        />
      );
    }
    if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    return <Packages {...data} />;
  }

  return (
    <Page>
      <PageMeta title="Your Packages" description="What you have left at your salon." noindex />
      <PageHeader title="Your Packages" subtitle="Anyone who has this link can read it." />
      {content()}
    </Page>
  );
}
