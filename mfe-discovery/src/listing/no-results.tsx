import { type Alternative, listAlternatives } from '@nikhaar/contract';
import { Button, EmptyState, msg, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Filters, searchFor } from './filters';
import type { FilterControls } from './use-filters';
import { noResultsText } from './wording';

const DROPPED: Record<Alternative['filter'], string> = {
  date: msg('Any day'),
  time: msg('Any time of day'),
  max_price: msg('Any price'),
  audience: msg('For anyone'),
  category: msg('Any category'),
  search: msg('Without the search text'),
  city: msg('All cities'),
  service: msg('Any service'),
};

function changesFor({ filter, date, search }: Alternative): Partial<Filters> {
  const byHand = filter === 'time' ? { from: undefined, to: undefined } : { [filter]: date };
  return search === undefined ? byHand : { ...byHand, search };
}

export function NoResults({ filters, change, clear }: Omit<FilterControls, 'query'>): ReactNode {
  const t = useT();
  const { data: alternatives = [] } = useQuery(apiQuery(listAlternatives, { query: searchFor(filters) }));
  return (
    <EmptyState title={t('No salons found')} text={noResultsText(t, filters)}>
      {alternatives.map((alternative) => (
        <Button key={alternative.filter} variant="outline" onClick={() => change(changesFor(alternative))}>
          {alternative.date ? t.day(alternative.date) : t(DROPPED[alternative.filter])} ·{' '}
          {t('{count, plural, one {# salon} other {# salons}}', { count: alternative.total })}
        </Button>
      ))}
      <Button onClick={clear}>{t('View All Salons')}</Button>
    </EmptyState>
  );
}
