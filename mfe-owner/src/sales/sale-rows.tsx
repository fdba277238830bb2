import { paths, type SaleSummary } from '@nikhaar/contract';
import { formatDate, formatRupees, formatTime, Muted, Tag } from '@nikhaar/shared-ui';
import { methodName } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AmountRows } from '../kit/link-rows';

function Standing({ sale }: { sale: SaleSummary }): ReactNode {
  if (sale.void) return <Tag $tone="error">Void</Tag>;
  if (sale.due > 0) return <Tag $tone="warning">{formatRupees(sale.due)} due</Tag>;
  if (sale.methods.includes('unrecorded')) return <Tag $tone="warning">No method</Tag>;
  if (sale.refunded > 0) return <Tag $tone="info">{formatRupees(sale.refunded)} refunded</Tag>;
  return <Muted>{sale.methods.map((method) => methodName(method)).join(', ')}</Muted>;
}

/** `withClient` is for a list that holds several clients' sales. */
export function SaleRows({
  sales,
  withClient,
}: {
  sales: readonly SaleSummary[];
  withClient?: boolean;
}): ReactNode {
  return (
    <AmountRows aria-label="Sales">
      {sales.map((sale) => {
        const total = formatRupees(sale.total);
        const number = /^\d+$/.test(sale.number) ? `No. ${sale.number}` : sale.number;
        return (
          <li key={sale.id}>
            <Link to={paths.sale(sale.id)}>
              <span>
                {withClient && <strong>{sale.client_name ?? 'Walk-in'} · </strong>}
                {sale.items.join(', ')}
              </span>
              <strong>{sale.void ? <s>{total}</s> : total}</strong>
              <Muted>
                {[number, `${formatDate(sale.issued_at)}, ${formatTime(sale.issued_at)}`]
                  .filter(Boolean)
                  .join(' · ')}
              </Muted>
              <Standing sale={sale} />
            </Link>
          </li>
        );
      })}
    </AmountRows>
  );
}
