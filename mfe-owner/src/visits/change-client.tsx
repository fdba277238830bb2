import { type SalonClient, setVisitClient, type Visit } from '@nikhaar/contract';
import { Button, ConfirmDialog, errorMessage, Notice } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { UserRoundPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ChooseClientDialog } from '../client-choice/choose-client-dialog';
import { ClientDialog } from '../client-choice/client-dialog';
import { describeClient } from '../client-choice/describe-client';

type Step = { at: 'choosing' } | { at: 'adding'; search: string } | { at: 'asking'; client: SalonClient };

/** Gives a visit that was booked under the wrong person to another client, or to a new one. */
export function ChangeClient({ visit, clientId }: { visit: Visit; clientId: number }): ReactNode {
  const write = useWrite();
  const [step, setStep] = useState<Step>();
  const give = useMutation({
    mutationFn: (client_id: number) =>
      write(setVisitClient, { params: { id: visit.id }, body: { client_id } }),
    onSuccess({ client_name }) {
      setStep(undefined);
      toast({ kind: 'success', title: 'Client changed', text: `This appointment is now ${client_name}'s.` });
    },
  });
  const shared = { salonId: visit.salon_id, onClose: () => setStep(undefined) };

  function ask(client: SalonClient): void {
    give.reset();
    setStep({ at: 'asking', client });
  }

  return (
    <>
      <Button variant="outline" onClick={() => setStep({ at: 'choosing' })}>
        <UserRoundPen />
        Change Client
      </Button>
      {step?.at === 'choosing' && (
        <ChooseClientDialog
          {...shared}
          title="Whose appointment is this?"
          exceptId={clientId}
          onChoose={ask}
          onAdd={(search) => setStep({ at: 'adding', search })}
        />
      )}
      {step?.at === 'adding' && <ClientDialog {...shared} search={step.search} onSaved={ask} />}
      {step?.at === 'asking' && (
        <ConfirmDialog
          open
          title={`Give it to ${step.client.name}?`}
          confirmLabel="Give Appointment"
          busy={give.isPending}
          onConfirm={() => give.mutate(step.client.id)}
          onClose={shared.onClose}
        >
          <Stack>
            <p>{describeClient(step.client)}</p>
            <p>
              It leaves the history of {visit.client_name}. A receipt that was already issued keeps its name.
              {visit.customer_id &&
                ' The account that booked it online still sees it, under the new name, and gets its messages.'}
            </p>
            {give.error && <Notice kind="error">{errorMessage(give.error)}</Notice>}
          </Stack>
        </ConfirmDialog>
      )}
    </>
  );
}
