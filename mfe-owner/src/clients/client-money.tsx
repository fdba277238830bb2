import { getClientDues, listSales, paths, type SalonClient } from '@nikhaar/contract';
import {
  Button,
  Card,
  CardTitle,
  ErrorState,
  formatDate,
  formatRupees,
  size,
  TextLink,
} from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Entry, Row, Words } from '../kit/layout';
import { DuePanel } from '../sales/due-panel';
import { SaleRows } from '../sales/sale-rows';

const PER_PAGE = 5;

const Edge = styled(Row)`
  padding: ${size.gutter} ${size.gutter} 8px;

  &:last-child {
    padding-block: 8px ${size.gutter};
  }
`;

export function ClientDues({ client: { id, salon_id, due } }: { client: SalonClient }): ReactNode {
  const { data } = useQuery({ ...apiQuery(getClientDues, { params: { id } }), ...LIVE, enabled: due > 0 });
  return (
    <DuePanel salonId={salon_id} clientId={id} due={due}>
      <ul>
        {data?.open.map((debt) => (
          <Entry key={debt.sale_id}>
            <Words>
              {debt.sale_id ? (
                <TextLink to={paths.sale(debt.sale_id)}>Bill {debt.number}</TextLink>
              ) : (
                'Earlier due'
              )}{' '}
              · {formatDate(debt.since)}
            </Words>
            <strong>{formatRupees(debt.due)}</strong>
          </Entry>
        ))}
      </ul>
    </DuePanel>
  );
}

/** The bills made out to a client. The address's page number belongs to their history, so this list keeps its own. */
export function ClientSales({ client: { id, salon_id } }: { client: SalonClient }): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useQuery({
    ...apiQuery(listSales, { params: { id: salon_id }, query: { client_id: id, page, per_page: PER_PAGE } }),
    ...LIVE,
    placeholderData: keepPreviousData,
  });
  if (!data) return error && <ErrorState title="The bills did not load" error={error} onRetry={refetch} />;
  if (data.total === 0) return null;
  return (
    <Card $flush>
      <Edge>
        <CardTitle>Bills</CardTitle>
      </Edge>
      <SaleRows sales={data.items} />
      {data.total > PER_PAGE && (
        <Edge>
          <Button variant="outline" size="small" disabled={page === 1} onClick={() => setPage(page - 1)}>
            Newer
          </Button>
          <Button
            variant="outline"
            size="small"
            disabled={page * PER_PAGE >= data.total}
            onClick={() => setPage(page + 1)}
          >
            Older
          </Button>
        </Edge>
      )}
    </Card>
  );
}
