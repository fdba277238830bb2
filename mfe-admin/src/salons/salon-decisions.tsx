import { type AdminSalon, setSalonApproval, setSalonSuspension } from '@nikhaar/contract';
import { Button, formatCount, Notice } from '@nikhaar/shared-ui';
import { ActionButton, TextDialog, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAdminAction } from '../kit/use-admin-action';

const OWNER_READS_IT = "The salon's owner will read this.";

/** The buttons that a salon's status allows. */
export function SalonDecisions({ salon }: { salon: AdminSalon }): ReactNode {
  const { name, listing_status: status, upcoming_visits } = salon;
  const [asking, setAsking] = useState<'turn-down' | 'suspend'>();
  const act = useAdminAction(name);
  const [ask, question] = useQuestion();
  const params = { id: salon.id };

  const decide = (approved: boolean, reason?: string): Promise<void> =>
    act(
      setSalonApproval,
      { params, body: { approved, reason } },
      approved ? 'Salon approved' : 'Salon turned down',
    );
  const suspend = (suspended: boolean, reason?: string): Promise<void> =>
    act(
      setSalonSuspension,
      { params, body: { suspended, reason } },
      suspended ? 'Salon suspended' : 'Salon reinstated',
    );

  /** Both ways of listing a salon ask first when it has nothing to book. */
  async function list(verb: string, action: () => Promise<void>): Promise<void> {
    const text =
      'It will be listed, but customers cannot book anything there until its owner adds a service.';
    const title = `${verb} ${name} with no services?`;
    if (salon.service_count > 0 || (await ask({ title, text, confirmLabel: `${verb} Anyway` })))
      await action();
  }

  return (
    <>
      {status === 'pending' && (
        <Button
          size="small"
          variant="outline"
          aria-label={`Turn Down ${name}`}
          onClick={() => setAsking('turn-down')}
        >
          Turn Down
        </Button>
      )}
      {(status === 'pending' || status === 'rejected') && (
        <ActionButton aria-label={`Approve ${name}`} action={() => list('Approve', () => decide(true))}>
          <Check />
          Approve
        </ActionButton>
      )}
      {status === 'approved' && (
        <Button
          size="small"
          variant="outline"
          aria-label={`Suspend ${name}`}
          onClick={() => setAsking('suspend')}
        >
          Suspend
        </Button>
      )}
      {status === 'suspended' && (
        <ActionButton aria-label={`Reinstate ${name}`} action={() => list('Reinstate', () => suspend(false))}>
          Reinstate
        </ActionButton>
      )}

      {question}
      {asking === 'turn-down' && (
        <TextDialog
          title={`Turn down ${name}?`}
          label="Reason"
          hint={OWNER_READS_IT}
          confirmLabel="Turn Down"
          danger
          onConfirm={(reason) => decide(false, reason)}
          onClose={() => setAsking(undefined)}
        >
          <p>The salon stays unlisted. Its owner can put things right and ask again.</p>
        </TextDialog>
      )}
      {asking === 'suspend' && (
        <TextDialog
          title={`Suspend ${name}?`}
          label="Reason"
          hint={OWNER_READS_IT}
          confirmLabel="Suspend Salon"
          danger
          onConfirm={(reason) => suspend(true, reason)}
          onClose={() => setAsking(undefined)}
        >
          <p>The salon is unlisted until an admin reinstates it.</p>
          {upcoming_visits > 0 && (
            <Notice kind="warning">
              This cancels {formatCount(upcoming_visits, 'upcoming appointment')}, which reinstating does not
              undo.
            </Notice>
          )}
        </TextDialog>
      )}
    </>
  );
}
