import { defaultOrderOf } from '@nikhaar/contract';
import { color, formatCount, IconButton, Muted, media, radius, Select, text } from '@nikhaar/shared-ui';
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
            <strong>{`${formatCount(total, 'salon')} found`}</strong> {freeTimeWords(filters)}
          </>
        )}
      </Count>
      <NearMe {...controls} />
      <FilterDialog total={total} {...controls} />
      <Sorting>
        <Muted aria-hidden>Sort by</Muted>
        <Select label="Sort by" value={sorted ?? BEST_MATCH} onChange={({ target }) => sortBy(target.value)}>
          {filters.search && (
            <option value={BEST_MATCH}>{isCheapest ? 'Cheapest first' : 'Best match'}</option>
          )}
          {Object.entries(SORT_LABELS)
            .filter(([sort]) => sort !== 'distance' || filters.near)
            .map(([sort, label]) => (
              <option key={sort} value={sort}>
                {label}
              </option>
            ))}
        </Select>
        <Order
          label={isAscending ? 'Sort descending' : 'Sort ascending'}
          disabled={!sorted}
          onClick={() => change({ sort: sorted, order: isAscending ? 'desc' : 'asc' })}
        >
          {isAscending ? <ArrowUpNarrowWide /> : <ArrowDownWideNarrow />}
        </Order>
      </Sorting>
    </Bar>
  );
}
