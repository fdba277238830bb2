import { getSale, getVisit, type Sale, sumOf } from '@nikhaar/contract';
import {
  ConfirmDialog,
  Dialog,
  ErrorState,
  formatRupees,
  Muted,
  Notice,
  PageSpinner,
} from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { Amount, Amounts, documentName, methodName } from '@nikhaar/shared-ui/salon';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const TITLE = 'Undo this bill?';

/** What an undo takes back, by method. Advances stay with their visits. */
function moneyBack({ payments }: Sale): [method: string, amount: number][] {
  const moved = payments.filter(({ kind }) => kind !== 'advance' && kind !== 'refund');
  return [...new Set(moved.map(({ method }) => method))]
    .map((method): [string, number] => [
      method,
      sumOf(moved.filter((each) => each.method === method).map(({ amount }) => amount)),
    ])
    .filter(([, amount]) => amount > 0);
}

function describeBack(method: string): string {
  if (method === 'gift_card') return 'Goes back on the gift card';
  if (method === 'wallet') return 'Goes back in the wallet, with its bonus';
  return method === 'unrecorded' ? methodName(method) : `To give back · ${methodName(method)}`;
}

function Consequences({ sale }: { sale: Sale }): ReactNode {
  const visits = useQueries({
    queries: sale.appointment_ids.map((id) => apiQuery(getVisit, { params: { id } })),
  });
  const names = visits.map(({ data }, at) => data?.client_name ?? `#${sale.appointment_ids[at]}`);
  const isKeptAdvance = sale.lines.some(({ kind }) => kind === 'fee');
  const back = moneyBack(sale);
  const advance = sumOf(
    sale.payments.filter(({ kind }) => kind === 'advance' || kind === 'refund').map(({ amount }) => amount),
  );

  return (
    <Stack $gap={12}>
      <p>
        {documentName(sale)}, for {formatRupees(sale.total)}, becomes void. Its number stays used.
      </p>
      {back.length + sale.due + sale.credit + advance > 0 && (
        <Amounts>
          {back.map(([method, amount]) => (
            <Amount key={method} name={describeBack(method)} amount={amount} />
          ))}
          {sale.due > 0 && <Amount name="No longer due" amount={sale.due} />}
          {sale.credit > 0 && <Amount name="Referral credit given back" amount={sale.credit} />}
          {advance > 0 && <Amount name="Stays as an advance" amount={advance} />}
        </Amounts>
      )}
      {sale.dues_paid > 0 && (
        <Muted>The old due of {formatRupees(sale.dues_paid)} that was collected with it stays paid.</Muted>
      )}
      {sale.lines.some(({ kind }) => kind === 'product') && <Muted>Its products go back into stock.</Muted>}
      {sale.gift_cards.length > 0 && <Muted>The gift cards that it sold stop working.</Muted>}
      {sale.lines.some(({ cover }) => cover === 'sittings') && (
        <Muted>The sittings that it used come back.</Muted>
      )}
      {sale.lines.some(({ client_package_id }) => client_package_id) && (
        <Muted>The packages that it sold end.</Muted>
      )}
      {names.length === 1 && !isKeptAdvance && <Muted>The appointment of {names[0]} is open again.</Muted>}
      {names.length > 1 && (
        <Notice kind="warning">
          It covers {names.length} appointments, and all of them are open again: {names.join(', ')}.
        </Notice>
      )}
    </Stack>
  );
}

interface UndoDialogProps {
  saleId: number;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a bill is voided, and names the money as it stands at this moment. */
export function UndoDialog({ saleId, ...dialog }: UndoDialogProps): ReactNode {
  const {
    data: sale,
    error,
    refetch,
    isFetchedAfterMount,
  } = useQuery({ ...apiQuery(getSale, { params: { id: saleId } }), staleTime: 0 });
  if (!sale || error || !isFetchedAfterMount) {
    return (
      <Dialog open title={TITLE} onClose={dialog.onClose}>
        {error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />}
      </Dialog>
    );
  }
  return (
    <ConfirmDialog open danger title={TITLE} confirmLabel="Undo Bill" cancelLabel="Keep Bill" {...dialog}>
      <Consequences sale={sale} />
    </ConfirmDialog>
  );
}
