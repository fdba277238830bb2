import { type DayClose, listDayCloses, paths } from '@nikhaar/contract';
import { Card, color, formatDay, formatRupees, Muted, Pagination, Tag } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { describeDifference } from '../day-book/book';
import { Headed, Lines } from '../kit/headed';
import { Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';

const PER_PAGE = 7;

const Close = styled(Link)`
  display: flex;
  align-items: center;
  gap: 8px;

  &:hover strong {
    color: ${color.rani};
  }
`;

function Outcome({ close }: { close: DayClose }): ReactNode {
  if (close.reopened_at) return <Tag>Reopened</Tag>;
  const difference = close.counted_cash - close.expected_cash;
  return <Tag $tone={difference ? 'error' : 'success'}>{describeDifference(difference)}</Tag>;
}

export function PastCloses({ salonId }: { salonId: number }): ReactNode {
  const { page } = useFilters();
  const closes = useQuery({
    ...apiQuery(listDayCloses, { params: { id: salonId }, query: { page, per_page: PER_PAGE } }),
    placeholderData: keepPreviousData,
  });
  return (
    <Headed title="Past Closes">
      <Loaded query={closes}>
        {({ items, total }) => (
          <>
            <Card $flush>
              <Lines>
                {items.map((close) => (
                  <li key={close.id}>
                    <Close to={paths.dayClose({ salon: salonId, date: close.date })}>
                      <Words>
                        <strong>{formatDay(close.date, 'EEE, d MMM yyyy')}</strong>
                        <Muted>
                          {formatRupees(close.counted_cash)} counted by {close.closed_by}
                        </Muted>
                      </Words>
                      <Outcome close={close} />
                    </Close>
                  </li>
                ))}
                {total === 0 && <Muted as="li">No day has been closed yet.</Muted>}
              </Lines>
            </Card>
            <Pagination page={page} perPage={PER_PAGE} total={total} preventScrollReset />
          </>
        )}
      </Loaded>
    </Headed>
  );
}
