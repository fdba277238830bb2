import { DEFAULT_PER_PAGE, listStockEntries, type Product, paths, type StockEntry } from '@nikhaar/contract';
import { Button, Dialog, DialogActions, formatDateTime, Muted, TextLink } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';

const LABELS: Record<string, string> = {
  received: 'Received',
  sold: 'Sold',
  returned: 'Returned',
  used: 'Used in the salon',
  counted: 'Counted',
};

const Figures = styled.div`
  text-align: end;
  font-variant-numeric: tabular-nums;
`;

function Movement({
  kind,
  quantity,
  stock,
  sale_id,
  sale_number,
  note,
  made_by,
  created_at,
}: StockEntry): ReactNode {
  return (
    <Entry>
      <Words>
        {LABELS[kind] ?? kind} {sale_id && <TextLink to={paths.sale(sale_id)}>Bill {sale_number}</TextLink>}
        {note && <Muted>{note}</Muted>}
        <Muted>
          {formatDateTime(created_at)} · {made_by}
        </Muted>
      </Words>
      <Figures>
        <strong>{quantity === 0 ? 'No change' : `${quantity < 0 ? '−' : '+'}${Math.abs(quantity)}`}</strong>
        <Muted>{stock} in stock</Muted>
      </Figures>
    </Entry>
  );
}

export function LedgerDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...apiQuery(listStockEntries, { params: { id: product.id }, query: { page } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  return (
    <Dialog open title={`Stock history of ${product.name}`} onClose={onClose}>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {total === 0 && <Muted>Nothing has been received, sold or counted yet.</Muted>}
            <ol>
              {items.map((entry) => (
                <Movement key={entry.id} {...entry} />
              ))}
            </ol>
            {total > DEFAULT_PER_PAGE && (
              <DialogActions>
                <Button variant="outline" disabled={page === 1} onClick={() => setPage(page - 1)}>
                  Later
                </Button>
                <Button
                  variant="outline"
                  disabled={page * DEFAULT_PER_PAGE >= total}
                  onClick={() => setPage(page + 1)}
                >
                  Earlier
                </Button>
              </DialogActions>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
