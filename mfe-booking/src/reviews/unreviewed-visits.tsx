import { listUnreviewedVisits } from '@nikhaar/contract';
import { Button, Card, CardTitle, ErrorState, Muted, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Entry, EntryHead, Section } from './list-styles';
import { WriteReviewButton } from './write-review-button';

const FEW = 3;
const MANY = 100;

/** Shows nothing when no visit awaits a review. */
export function UnreviewedVisits(): ReactNode {
  const t = useT();
  const [showsMany, setShowsMany] = useState(false);
  const { data, error, refetch } = useQuery({
    ...apiQuery(listUnreviewedVisits, { query: { per_page: showsMany ? MANY : FEW } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  if (!data && error) {
    return <ErrorState title={t('Your visits to review did not load')} error={error} onRetry={refetch} />;
  }
  if (!data?.total) return null;

  return (
    <Section>
      <CardTitle>{t('Awaiting Your Review')}</CardTitle>
      <Card as="ul" aria-label={t('Visits to review')} $flush>
        {data.items.map((visit) => (
          <Entry key={visit.id}>
            <EntryHead>
              <div>
                <strong>{visit.salon.name}</strong>
                <Muted>{`${visit.items.map(({ name }) => name).join(', ')} · ${t.date(visit.date)}`}</Muted>
              </div>
              <WriteReviewButton visit={visit} />
            </EntryHead>
          </Entry>
        ))}
      </Card>
      {data.total > FEW && (
        <Button variant="ghost" aria-expanded={showsMany} onClick={() => setShowsMany(!showsMany)}>
          {showsMany ? t('Show Fewer') : t('Show {count} More', { count: Math.min(data.total, MANY) - FEW })}
        </Button>
      )}
    </Section>
  );
}
