import { type Alternative, listAlternatives } from '@nikhaar/contract';
import { Button, EmptyState, formatCount, formatDay } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Filters, searchFor } from './filters';
import type { FilterControls } from './use-filters';
import { noResultsText } from './wording';

const DROPPED: Record<Alternative['filter'], string> = {
  date: 'Any day',
  time: 'Any time of day',
  max_price: 'Any price',
  audience: 'For anyone',
  category: 'Any category',
  search: 'Without the search text',
  city: 'All cities',
  service: 'Any service',
};

function changesFor({ filter, date, search }: Alternative): Partial<Filters> {
  const byHand = filter === 'time' ? { from: undefined, to: undefined } : { [filter]: date };
  return search === undefined ? byHand : { ...byHand, search };
}

export function NoResults({ filters, change, clear }: Omit<FilterControls, 'query'>): ReactNode {
  const { data: alternatives = [] } = useQuery(apiQuery(listAlternatives, { query: searchFor(filters) }));
  return (
    <EmptyState title="No salons found" text={noResultsText(filters)}>
      {alternatives.map((alternative) => (
        <Button key={alternative.filter} variant="outline" onClick={() => change(changesFor(alternative))}>
          {alternative.date ? formatDay(alternative.date) : DROPPED[alternative.filter]} ·{' '}
          {formatCount(alternative.total, 'salon')}
        </Button>
      ))}
      <Button onClick={clear}>View All Salons</Button>
    </EmptyState>
  );
}
