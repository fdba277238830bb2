import { DEFAULT_PER_PAGE, listMyGiftCards, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  EmptyState,
  ErrorState,
  PageHeader,
  PageSpinner,
  Pagination,
  pageIn,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { GiftCardFace, PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { ToLastPage } from '../kit/to-last-page';
import { AddCardForm } from './add-card-form';

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(0, min(440px, 100%)));
  gap: 24px;

  li {
    display: grid;
    align-content: start;
    gap: 8px;
  }
`;

function GiftCards(): ReactNode {
  const t = useT();
  const page = pageIn(useSearchParams()[0]);
  const { data, error, isFetching, refetch } = useQuery({
    ...apiQuery(listMyGiftCards, { query: { page } }),
    staleTime: 0,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
  if (data.total === 0) {
    return (
      <EmptyState
        title={t('No gift cards yet')}
        text={t(
          'Salons sell gift cards at their own counters. Add the code of yours to see its balance here.',
        )}
      />
    );
  }
  if (data.items.length === 0)
    return <ToLastPage total={data.total} perPage={DEFAULT_PER_PAGE} isFetching={isFetching} />;
  return (
    <>
      <Grid aria-label={t('Your gift cards')}>
        {data.items.map((card) => (
          <li key={card.id}>
            <GiftCardFace card={card} />
            {card.status === 'active' && (
              <ButtonLink
                variant="outline"
                to={paths.salon(card.salon_id)}
                aria-label={t('View Salon: {salon}', { salon: card.salon_name })}
              >
                {t('View Salon')}
              </ButtonLink>
            )}
          </li>
        ))}
      </Grid>
      <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} />
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  return (
    <>
      <PageMeta title={t('Your gift cards')} noindex />
      <PageHeader
        title={t('Gift Cards')}
        subtitle={t('Show the code when you pay at the salon that sold the card.')}
      />
      <AddCardForm />
      <GiftCards />
    </>
  );
}
