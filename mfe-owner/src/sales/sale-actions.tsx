import { recordPayment, type Sale, shareSale, voidSale, WITHHELD } from '@nikhaar/contract';
import { Button, Card, Muted } from '@nikhaar/shared-ui';
import { ActionButton, useChange } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { HandCoins, RotateCcw, Send, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useRights } from '../kit/use-rights';
import { MoneyDialog } from './money-dialog';
import { RefundDialog } from './refund-dialog';
import { refundableLines } from './refund-parts';
import { ShareDialog } from './share-dialog';
import { UndoDialog } from './undo-dialog';

const Buttons = styled(Card)`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
  gap: 8px;
`;

const Withheld = styled(Muted)`
  grid-column: 1 / -1;
`;

export function SaleActions({ sale }: { sale: Sale }): ReactNode {
  const write = useWrite();
  const [dialog, setDialog] = useState<'refund' | 'tip' | 'undo' | { token: string }>();
  const close = (): void => setDialog(undefined);
  const params = { id: sale.id };
  const undo = useChange((send) => send(voidSale, { params }), {
    done: { title: 'Bill undone' },
    onSettled: close,
  });
  const stands = sale.voided_at === null;
  const { may_refund, may_undo } = useRights()(sale.salon_id);
  const isRefundable = stands && refundableLines(sale).length > 0;
  const visitId = sale.lines.find(
    ({ kind, appointment_id }) => kind === 'service' && appointment_id,
  )?.appointment_id;

  return (
    <>
      <Buttons role="group" aria-label="Actions">
        <ActionButton size="medium" variant="outline" action={() => write(shareSale, { params }, setDialog)}>
          <Send />
          Send Bill
        </ActionButton>
        {stands && visitId && (
          <Button variant="outline" onClick={() => setDialog('tip')}>
            <HandCoins />
            Add Tip
          </Button>
        )}
        {isRefundable && may_refund && (
          <Button variant="outline" onClick={() => setDialog('refund')}>
            <RotateCcw />
            Refund
          </Button>
        )}
        {sale.can_void && may_undo && (
          <Button variant="outline" onClick={() => setDialog('undo')}>
            <Undo2 />
            Undo
          </Button>
        )}
        {isRefundable && !may_refund && <Withheld>{WITHHELD.may_refund}</Withheld>}
        {sale.can_void && !may_undo && <Withheld>{WITHHELD.may_undo}</Withheld>}
      </Buttons>
      {typeof dialog === 'object' && <ShareDialog sale={sale} token={dialog.token} onClose={close} />}
      {dialog === 'refund' && <RefundDialog sale={sale} onClose={close} />}
      {dialog === 'undo' && (
        <UndoDialog saleId={sale.id} busy={undo.isPending} onConfirm={() => undo.mutate()} onClose={close} />
      )}
      {dialog === 'tip' && visitId && (
        <MoneyDialog
          title="Add Tip"
          done="Tip recorded"
          salonId={sale.salon_id}
          reference={`TIP${sale.id}P${sale.payments.length + 1}`}
          send={(send, body) =>
            send(recordPayment, { params: { id: visitId }, body: { ...body, kind: 'tip' } })
          }
          onClose={close}
        />
      )}
    </>
  );
}
