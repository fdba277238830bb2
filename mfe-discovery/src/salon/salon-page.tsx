import { byId, getSalon, listExceptions, listMembers, paths } from '@nikhaar/contract';
import { ButtonLink, EmptyState, ErrorState, PageSpinner, pageIn, size, useT } from '@nikhaar/shared-ui';
import { apiQuery, apiQueryOrNull, awaitOnServer } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { data, type LoaderFunctionArgs, type Params, useParams } from 'react-router';
import { styled } from 'styled-components';
import { reviewsQuery } from '../reviews/reviews-query';
import { menuQuery } from './menu/menu-query';
import { SalonDetail } from './salon-detail';
import { tabIn } from './salon-tabs';

const Alone = styled.div`
  padding-block: ${size.section};
`;

function salonIdIn(params: Params): number | undefined {
  return byId.safeParse(params).data?.id;
}

export async function loader({ context, params, request }: LoaderFunctionArgs): Promise<unknown> {
  const id = salonIdIn(params);
  if (!id) return data(null, { status: 404 });

  const queryClient = context.get(queryClientContext);
  const { searchParams } = new URL(request.url);
  const input = { params: { id } };
  const [salon] = await Promise.all([
    // The page itself shows a failure, with a way to retry.
    queryClient.ensureQueryData(apiQueryOrNull(getSalon, input)).catch(() => undefined),
    awaitOnServer(
      queryClient.prefetchQuery(menuQuery(id)),
      queryClient.prefetchQuery(apiQuery(listExceptions, input)),
    ),
    tabIn(searchParams) === 'team' && awaitOnServer(queryClient.prefetchQuery(apiQuery(listMembers, input))),
    tabIn(searchParams) === 'reviews' &&
      awaitOnServer(queryClient.prefetchQuery(reviewsQuery(id, pageIn(searchParams)))),
  ]);

  if (salon) return null;
  return data(null, { status: salon === null ? 404 : 503 });
}

export function Component(): ReactNode {
  const id = salonIdIn(useParams());
  return id ? <LoadedSalon key={id} id={id} /> : <SalonNotFound />;
}

function LoadedSalon({ id }: { id: number }): ReactNode {
  const t = useT();
  const { data: salon, error, refetch } = useQuery(apiQueryOrNull(getSalon, { params: { id } }));
  if (salon) return <SalonDetail salon={salon} />;
  if (salon === null) return <SalonNotFound />;
  return (
    <Alone>
      <PageMeta title={t('Salon')} />
      {error ? (
        <ErrorState titleAs="h1" title={t('This salon did not load')} error={error} onRetry={refetch} />
      ) : (
        <PageSpinner />
      )}
    </Alone>
  );
}

function SalonNotFound(): ReactNode {
  const t = useT();
  return (
    <Alone>
      <PageMeta title={t('Salon Not Found')} noindex />
      <EmptyState
        titleAs="h1"
        title={t('Salon Not Found')}
        text={t('The link may be wrong, or the salon is no longer listed.')}
      >
        <ButtonLink to={paths.findSalons()}>{t('Browse All Salons')}</ButtonLink>
      </EmptyState>
    </Alone>
  );
}
