import { answerDepositClaim, type DepositTasks } from '@nikhaar/contract';
import { Button, formatDateTime } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { RupeesField } from '../kit/money-fields';
import { referenceOf, TaskRow } from './task-row';

type Claim = DepositTasks['claims'][number];

function AcceptDialog({ claim, onClose }: { claim: Claim; onClose: () => void }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(answerDepositClaim, {
    defaultValues: { received: true, amount: String(claim.amount) },
    async onSubmit(body) {
      await write(answerDepositClaim, { params: { id: claim.id }, body }, ({ owed }) => {
        onClose();
        toastDone({
          title: 'Deposit received',
          text: owed > 0 ? 'Some money is now listed to return.' : undefined,
        });
      });
    },
  });
  return (
    <FormDialog
      title={`Has ${claim.client_name}'s money arrived?`}
      form={form}
      submitLabel={claim.is_wanted ? 'Accept and Confirm' : 'Accept'}
      onClose={onClose}
    >
      <p>
        Find <strong>{referenceOf(claim)}</strong> in your own app first. Anybody can type a reference or show
        a screenshot.
      </p>
      <RupeesField label="Amount received (₹)" {...form.field('amount')} />
    </FormDialog>
  );
}

function saysOf({ by_gateway, is_wanted, code, created_at }: Claim): string {
  const what = by_gateway
    ? "Razorpay could not be asked whether this link was paid. Look for it under Payment Links in Razorpay's dashboard."
    : `Entered ${formatDateTime(created_at)}. Its note may say ${code}.`;
  return is_wanted ? what : `${what} The visit no longer needs it, so if it arrived it must go back.`;
}

export function ClaimRow({ claim }: { claim: Claim }): ReactNode {
  const [isAccepting, setAccepting] = useState(false);
  const [ask, question] = useQuestion();
  const reject = useChange(
    (write) => write(answerDepositClaim, { params: { id: claim.id }, body: { received: false } }),
    {
      done: { title: 'Marked as not received' },
    },
  );

  async function askToReject(): Promise<void> {
    const text = `You cannot find ${referenceOf(claim)}. A visit that still waits for its deposit gets 20 minutes more, and is then cancelled.`;
    if (await ask({ title: 'Mark as not received?', text, confirmLabel: 'Not Received' })) reject.mutate();
  }

  return (
    <TaskRow task={claim} says={saysOf(claim)}>
      <Button variant="outline" busy={reject.isPending} onClick={askToReject}>
        Not Received
      </Button>
      <Button disabled={reject.isPending} onClick={() => setAccepting(true)}>
        <Check />
        Received
      </Button>
      {isAccepting && <AcceptDialog claim={claim} onClose={() => setAccepting(false)} />}
      {question}
    </TaskRow>
  );
}
