import { payClientDues, paySale, writeOffDues } from '@nikhaar/contract';
import { Button, formatRupees, Muted, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { Row } from '../kit/layout';
import { RupeesField } from '../kit/money-fields';
import { Section } from '../kit/section';
import { useMySalon } from '../kit/use-my-salon';
import { MoneyDialog } from './money-dialog';

interface Debt {
  salonId: number;
  clientId: number;
  /** Without it, the debt is all that the client owes. */
  saleId?: number;
  due: number;
}

function WriteOffDialog({ clientId, saleId, due, onClose }: Debt & { onClose: () => void }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(writeOffDues, {
    defaultValues: { amount: String(due), reason: '' },
    async onSubmit(body) {
      await write(writeOffDues, { params: { id: clientId }, body: { ...body, sale_id: saleId } });
      onClose();
      toastDone({ title: 'Written off' });
    },
  });
  return (
    <FormDialog title="Write Off" form={form} submitLabel="Write Off" onClose={onClose}>
      <Muted>The client stops owing this amount, and the bill stands. This cannot be undone.</Muted>
      <RupeesField label="Amount (₹)" hint={`Up to ${formatRupees(due)}`} {...form.field('amount')} />
      <TextField label="Reason (optional)" autoComplete="off" {...form.field('reason')} />
    </FormDialog>
  );
}

/** What is owed, to collect or write off. An open dialog outlives the debt, so that a retry keeps its key. */
export function DuePanel({ children, ...debt }: Debt & { children?: ReactNode }): ReactNode {
  const { salonId, clientId, saleId, due } = debt;
  const [dialog, setDialog] = useState<'collect' | 'write-off'>();
  const isOwner = useMySalon(salonId)?.role === 'owner';
  const close = (): void => setDialog(undefined);

  return (
    <>
      {due > 0 && (
        <Section title={`${formatRupees(due)} due`}>
          {children}
          <Row>
            <Button onClick={() => setDialog('collect')}>Collect Due</Button>
            {isOwner && (
              <Button variant="outline" onClick={() => setDialog('write-off')}>
                Write Off
              </Button>
            )}
          </Row>
        </Section>
      )}
      {dialog === 'collect' && (
        <MoneyDialog
          title="Collect Due"
          done="Payment recorded"
          salonId={salonId}
          most={due}
          startsFull
          reference={`DUE${saleId ?? `C${clientId}`}R${due}`}
          send={(write, body) =>
            saleId
              ? write(paySale, { params: { id: saleId }, body })
              : write(payClientDues, { params: { id: clientId }, body })
          }
          onClose={close}
        />
      )}
      {dialog === 'write-off' && <WriteOffDialog {...debt} onClose={close} />}
    </>
  );
}
