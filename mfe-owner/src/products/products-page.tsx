import { deleteProduct, listProducts, type Product, paths } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Chip,
  ConfirmDialog,
  EmptyState,
  formatCount,
  PageHeader,
} from '@nikhaar/shared-ui';
import { PagedList, Row, SearchForm, Stack, useChange, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ExportLink } from '../kit/export-link';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { LedgerDialog } from './ledger-dialog';
import { NextRateDialog } from './next-rate-dialog';
import { ProductDialog } from './product-dialog';
import { ProductRow, type ProductTask } from './product-row';
import { StockDialog } from './stock-dialog';

interface TaskProps {
  product: Product;
  onClose: () => void;
}

function DeleteDialog({ product: { id, name, stock }, onClose }: TaskProps): ReactNode {
  const remove = useChange((write) => write(deleteProduct, { params: { id } }), {
    done: { title: 'Product deleted' },
    onSettled: onClose,
  });
  return (
    <ConfirmDialog
      open
      danger
      title={`Delete ${name}?`}
      confirmLabel="Delete Product"
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>
        {stock > 0 && `You have ${stock} in stock. `}It can no longer be sold, and its stock history goes with
        it. Bills that list it stay as they are.
      </p>
    </ConfirmDialog>
  );
}

const DIALOGS: Record<ProductTask, (props: TaskProps) => ReactNode> = {
  stock: StockDialog,
  ledger: LedgerDialog,
  edit: (props) => <ProductDialog salonId={props.product.salon_id} {...props} />,
  rate: NextRateDialog,
  delete: DeleteDialog,
};

function whyEmpty(search: string | undefined, isLow: boolean, isOwner: boolean): [string, string] {
  if (search)
    return [
      isLow ? 'Nothing that is running low matches' : 'No product matches',
      'Try a part of its name, or its whole barcode.',
    ];
  if (isLow)
    return ['Nothing is running low', 'A product shows here once its stock is down to its low mark.'];
  const advice = isOwner
    ? 'Add what you sell off the shelf, or import your list.'
    : 'The salon’s owner can add them.';
  return ['No products yet', advice];
}

function Products(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const { get, set, page } = useFilters();
  const [isAdding, setIsAdding] = useState(false);
  const [open, setOpen] = useState<{ task: ProductTask; product: Product }>();
  const [search, only] = [get('search'), get('only') === 'low' ? ('low' as const) : undefined];
  const params = { id: salon.id };
  const products = useQuery({
    ...apiQuery(listProducts, { params, query: { search, only, page } }),
    staleTime: 0,
  });
  const { data: low } = useQuery({
    ...apiQuery(listProducts, { params, query: { only: 'low', per_page: 1 } }),
    staleTime: 0,
  });

  const isOwner = salon.role === 'owner';
  const isFiltered = Boolean(search || only);
  const [title, text] = whyEmpty(search, Boolean(only), isOwner);
  const total = products.data?.total;
  const Task = open && DIALOGS[open.task];

  return (
    <>
      <PageHeader
        title="Products"
        subtitle={total && !isFiltered ? `${formatCount(total, 'product')} at ${salon.name}` : salon.name}
      >
        <SalonPicker {...choice} />
        {isOwner && (
          <>
            <ButtonLink variant="outline" to={paths.ownerImport('products', salon.id)}>
              <Upload />
              Import
            </ButtonLink>
            <ExportLink what="products" salon={salon} />
            <Button onClick={() => setIsAdding(true)}>
              <Plus />
              Add Product
            </Button>
          </>
        )}
      </PageHeader>
      <Stack>
        {(isFiltered || total !== 0) && (
          <Row>
            <SearchForm label="Search products" placeholder="Name or barcode" />
            <Chip selected={Boolean(only)} onClick={() => set({ only: only ? undefined : 'low' })}>
              Running low{low && ` (${low.total})`}
            </Chip>
          </Row>
        )}
        <PagedList label="Products" query={products} empty={<EmptyState title={title} text={text} />}>
          {(product) => (
            <ProductRow product={product} isOwner={isOwner} onTask={(task) => setOpen({ task, product })} />
          )}
        </PagedList>
      </Stack>
      {isAdding && <ProductDialog salonId={salon.id} onClose={() => setIsAdding(false)} />}
      {Task && <Task product={open.product} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Products" noindex />
      <SalonGate title="Products" purpose="sell products">
        {(choice) => <Products {...choice} />}
      </SalonGate>
    </>
  );
}
