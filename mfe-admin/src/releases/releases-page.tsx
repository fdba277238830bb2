import { listReleases } from '@nikhaar/contract';
import { Card, CardTitle, ErrorState, PageHeader, PageSpinner } from '@nikhaar/shared-ui';
import { Rows } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FRESH } from '../kit/use-admin-action';
import { VersionRow } from './version-row';

const REFRESH_MS = 10_000;

const Title = styled(CardTitle)`
  margin: 24px 0 12px;
`;

export function Component(): ReactNode {
  const { data, error, refetch } = useQuery({
    ...apiQuery(listReleases),
    ...FRESH,
    refetchInterval: REFRESH_MS,
  });

  return (
    <>
      <PageMeta title="Releases" noindex />
      <PageHeader
        title="Releases"
        subtitle="The versions of each part of the site, and the errors that each has met."
      />
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />)}
      {data?.map(({ name, versions }) => (
        <section key={name}>
          <Title>{name}</Title>
          <Card $flush>
            <Rows aria-label={`Versions of ${name}`}>
              {versions.map((version) => (
                <li key={version.version}>
                  <VersionRow remote={name} released={version} />
                </li>
              ))}
            </Rows>
          </Card>
        </section>
      ))}
    </>
  );
}
