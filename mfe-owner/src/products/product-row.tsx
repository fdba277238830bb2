import type { Product } from '@nikhaar/contract';
import { Button, formatDay, formatRupees, Menu, Muted, Tag, VisuallyHidden } from '@nikhaar/shared-ui';
import { Inline, Row, RowDetails } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export type ProductTask = 'stock' | 'ledger' | 'edit' | 'rate' | 'delete';

const DESK_TASKS: [ProductTask, string][] = [['ledger', 'Stock History']];
const OWNER_TASKS: [ProductTask, string][] = [
  ['edit', 'Edit'],
  ...DESK_TASKS,
  ['rate', 'Change GST from a Date'],
  ['delete', 'Delete'],
];

const Details = styled(RowDetails)`
  flex-grow: 100;
`;

const Controls = styled(Inline)`
  flex: 1 0 auto;

  > :first-child {
    margin-right: auto;
  }
`;

function StockTag({ stock, low_stock }: Product): ReactNode {
  if (stock < 0) return <Tag $tone="error">{`${-stock} short: count it`}</Tag>;
  if (stock === 0) return <Tag $tone="error">Out of stock</Tag>;
  return stock <= low_stock ? (
    <Tag $tone="warning">{`Only ${stock} left`}</Tag>
  ) : (
    <Tag>{`${stock} in stock`}</Tag>
  );
}

interface ProductRowProps {
  product: Product;
  isOwner: boolean;
  onTask: (task: ProductTask) => void;
}

export function ProductRow({ product, isOwner, onTask }: ProductRowProps): ReactNode {
  const { name, price, cost, gst_rate, next_gst_rate: next, hsn, barcode } = product;
  const facts = [
    `GST ${gst_rate}%${next ? `, ${next.rate}% from ${formatDay(next.date, 'd MMM yyyy')}` : ''}`,
    cost !== null && `Cost ${formatRupees(cost)}`,
    hsn && `HSN ${hsn}`,
    barcode,
  ];
  return (
    <Row>
      <Details>
        <Inline>
          <strong>{name}</strong>
          <span>{formatRupees(price)}</span>
        </Inline>
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Details>
      <Controls>
        <StockTag {...product} />
        <Button variant="outline" size="small" onClick={() => onTask('stock')}>
          Update Stock <VisuallyHidden>of {name}</VisuallyHidden>
        </Button>
        <Menu
          label={`More for ${name}`}
          items={(isOwner ? OWNER_TASKS : DESK_TASKS).map(([task, label]) => ({
            label,
            danger: task === 'delete',
            onSelect: () => onTask(task),
          }))}
        />
      </Controls>
    </Row>
  );
}
