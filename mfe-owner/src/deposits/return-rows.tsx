import {
  type DepositTasks,
  keepAdvance,
  type MoneyMethod,
  recordPayment,
  refundDeposit,
  settleDepositRefund,
  WITHHELD,
} from '@nikhaar/contract';
import { Button, formatRupees, Muted, SelectField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite, type Write } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { METHOD_OPTIONS } from '../kit/money-fields';
import { useRights } from '../kit/use-rights';
import { referenceOf, type Task, TaskRow } from './task-row';

interface ReturnProps {
  task: Task;
  send: (write: Write, method: MoneyMethod) => Promise<unknown>;
}

function ReturnDialog({ task, send, onClose }: ReturnProps & { onClose: () => void }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(settleDepositRefund, {
    defaultValues: { method: 'upi' },
    async onSubmit({ method }) {
      await send(write, method);
      onClose();
      toastDone({ title: 'Refund recorded' });
    },
  });
  return (
    <FormDialog
      title={`Return ${formatRupees(task.amount)}`}
      form={form}
      submitLabel="I Have Sent It"
      onClose={onClose}
    >
      <p>
        Send it to {task.client_name} yourself, and then record it here. It came as{' '}
        <strong>{referenceOf(task)}</strong>.{task.client_phone && ` Their phone is ${task.client_phone}.`}
      </p>
      <SelectField label="Sent by" {...form.field('method')}>
        {METHOD_OPTIONS}
      </SelectField>
    </FormDialog>
  );
}

function ReturnByHand(props: ReturnProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Return</Button>
      {isOpen && <ReturnDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function MayRefund({ salonId, children }: { salonId: number; children: ReactNode }): ReactNode {
  return useRights()(salonId).may_refund ? children : <Muted>{WITHHELD.may_refund}</Muted>;
}

/** An advance on a visit that did not take place. */
export function HeldRow({
  salonId,
  held,
}: {
  salonId: number;
  held: DepositTasks['held'][number];
}): ReactNode {
  const { amount, may_keep, is_no_show, by_gateway } = held;
  const params = { id: held.appointment_id };
  const [ask, question] = useQuestion();
  const keep = useChange((write) => write(keepAdvance, { params }), { done: { title: 'Deposit kept' } });
  const refund = useChange((write) => write(refundDeposit, { params }), {
    done: { title: 'Razorpay is refunding it' },
  });

  async function askToKeep(): Promise<void> {
    const text = 'It gets a bill of its own, and counts as takings.';
    if (await ask({ title: `Keep ${formatRupees(amount)}?`, text, confirmLabel: 'Keep Deposit' }))
      keep.mutate();
  }
  async function askToRefund(): Promise<void> {
    const text = 'Razorpay sends it to the account that it came from. That cannot be undone.';
    if (await ask({ title: 'Return the deposit?', text, confirmLabel: 'Refund' })) refund.mutate();
  }

  const missed = is_no_show ? 'They did not come.' : 'They cancelled late.';
  return (
    <TaskRow task={held} says={may_keep ? missed : 'It was cancelled in time, or by the salon.'}>
      {may_keep && (
        <Button variant="outline" busy={keep.isPending} onClick={askToKeep}>
          Keep
        </Button>
      )}
      <MayRefund salonId={salonId}>
        {by_gateway ? (
          <Button busy={refund.isPending} onClick={askToRefund}>
            Return
          </Button>
        ) : (
          <ReturnByHand
            task={held}
            send={(write, method) =>
              write(recordPayment, { params, body: { kind: 'refund', method, amount } })
            }
          />
        )}
      </MayRefund>
      {question}
    </TaskRow>
  );
}

const REASONS: Record<string, string> = {
  late: 'It came after the visit was cancelled or over.',
  extra: 'It is more than the deposit that was asked.',
  cancelled: 'The visit did not take place.',
};

export function RefundRow({
  salonId,
  refund,
}: {
  salonId: number;
  refund: DepositTasks['refunds'][number];
}): ReactNode {
  const { id, reason, failure } = refund;
  const trouble =
    failure &&
    `Razorpay has not confirmed the refund: “${failure}”. Check in its dashboard that the money has not gone before you send it.`;
  return (
    <TaskRow task={refund} says={[REASONS[reason], trouble].filter(Boolean).join(' ')}>
      <MayRefund salonId={salonId}>
        <ReturnByHand
          task={refund}
          send={(write, method) => write(settleDepositRefund, { params: { id }, body: { method } })}
        />
      </MayRefund>
    </TaskRow>
  );
}
