import { defaultOrderOf } from '@nikhaar/contract';
import { color, IconButton, Muted, media, radius, Select, text, useT } from '@nikhaar/shared-ui';
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FilterDialog } from './filter-panel';
import { keyIn, SORT_LABELS } from './filters';
import { NearMe } from './near-me';
import type { FilterControls } from './use-filters';
import { useReading } from './use-reading';
import { freeTimeWords } from './wording';

export const RESULTS_ID = 'results';

const BEST_MATCH = 'match';

const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 8px;
  margin-bottom: 20px;
  outline: none;
`;

const Count = styled(Muted)`
  flex: 1 1 55%;

  strong {
    margin-right: 4px;
    color: ${color.ink};
    font-size: ${text.lead};
  }

  ${media.tablet} {
    flex-basis: 0;
  }
`;

const Sorting = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-left: auto;

  ${media.phone} {
    p {
      display: none;
    }
  }
`;

const Order = styled(IconButton)`
  border-color: ${color.control};
  border-radius: ${radius.field};
`;

export function ResultsToolbar({
  total,
  ...controls
}: FilterControls & { total: number | undefined }): ReactNode {
  const t = useT();
  const { filters, change } = controls;
  const sorted = filters.sort ?? (filters.search ? undefined : 'rating');
  const isCheapest = useReading(filters).reading?.parts.some(({ kind }) => kind === 'cheapest');
  const isAscending = filters.order === 'asc';

  function sortBy(value: string): void {
    const sort = keyIn(SORT_LABELS, value);
    change({ sort, order: defaultOrderOf(sort ?? 'rating') });
  }

  return (
    <Bar id={RESULTS_ID} tabIndex={-1}>
      <Count role="status">
        {total !== undefined && (
          <>
            <strong>{t('{count, plural, one {# salon} other {# salons}} found', { count: total })}</strong>{' '}
            {freeTimeWords(t, filters)}
          </>
        )}
      </Count>
      <NearMe {...controls} />
      <FilterDialog total={total} {...controls} />
      <Sorting>
        <Muted aria-hidden>{t('Sort by')}</Muted>
        <Select
          label={t('Sort by')}
          value={sorted ?? BEST_MATCH}
          onChange={({ target }) => sortBy(target.value)}
        >
          {filters.search && (
            <option value={BEST_MATCH}>{isCheapest ? t('Cheapest first') : t('Best match')}</option>
          )}
          {Object.entries(SORT_LABELS)
            .filter(([sort]) => sort !== 'distance' || filters.near)
            .map(([sort, label]) => (
              <option key={sort} value={sort}>
                {t(label)}
              </option>
            ))}
        </Select>
        <Order
          label={isAscending ? t('Sort descending') : t('Sort ascending')}
          disabled={!sorted}
          onClick={() => change({ sort: sorted, order: isAscending ? 'desc' : 'asc' })}
        >
          {isAscending ? <ArrowUpNarrowWide /> : <ArrowDownWideNarrow />}
        </Order>
      </Sorting>
    </Bar>
  );
}
