import { getSalon, listMembers, setVisitStatus, type Visit } from '@nikhaar/contract';
import { Button, ConfirmDialog, Dialog, ErrorState, Notice, PageSpinner, useT } from '@nikhaar/shared-ui';
import { apiQuery, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CalendarClock, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MoveForm } from './move-form';

function MoveContent({ visit, onDone }: { visit: Visit; onDone: () => void }): ReactNode {
  const input = { params: { id: visit.salon_id } };
  const salon = useQuery(apiQuery(getSalon, input));
  const team = useQuery(apiQuery(listMembers, input));
  if (salon.data && team.data)
    return <MoveForm visit={visit} salon={salon.data} team={team.data} onDone={onDone} />;
  const failed = [salon, team].find(({ error }) => error);
  return failed?.error ? <ErrorState error={failed.error} onRetry={failed.refetch} /> : <PageSpinner />;
}

/** Move and Cancel, for a visit that has not started. */
export function ChangeButtons({ visit, isPastCutoff }: { visit: Visit; isPastCutoff: boolean }): ReactNode {
  const t = useT();
  const [dialog, setDialog] = useState<'move' | 'cancel'>();
  const write = useWrite({ refreshOnFailure: true });
  const cancel = useMutation({
    mutationFn: () =>
      write(setVisitStatus, { params: { id: visit.id }, body: { status: 'cancelled' } }, () => {
        toast({ kind: 'success', title: t('Appointment cancelled') });
        setDialog(undefined);
      }),
  });

  // A visit with a deposit is not cancelled late until the salon has confirmed it.
  const isLate = isPastCutoff && !(visit.deposit_amount && visit.status === 'pending');

  function close(): void {
    cancel.reset();
    setDialog(undefined);
  }

  return (
    <>
      {!isPastCutoff && (
        <Button onClick={() => setDialog('move')}>
          <CalendarClock />
          {t('Move')}
        </Button>
      )}
      <Button variant="outline" onClick={() => setDialog('cancel')}>
        <X />
        {t('Cancel Appointment')}
      </Button>

      <Dialog open={dialog === 'move'} title={t('Move your appointment')} width={720} onClose={close}>
        <MoveContent visit={visit} onDone={close} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'cancel'}
        title={t('Cancel this appointment?')}
        confirmLabel={t('Yes, cancel it')}
        cancelLabel={t('Keep it')}
        danger
        busy={cancel.isPending}
        onConfirm={() => cancel.mutate()}
        onClose={close}
      >
        {t('Your time at {name} on {dateTime} will be offered to others.', {
          name: visit.salon.name,
          dateTime: t.dateTime(visit.date),
        })}
        {isLate && ` ${t('As the cut-off has passed, the salon will see this as a late cancellation.')}`}
        {visit.deposit_amount
          ? ` ${isLate ? t('The salon may keep any deposit that you paid.') : t('Any deposit that you paid is returned.')}`
          : null}
        {cancel.error && <Notice kind="error">{t.error(cancel.error)}</Notice>}
      </ConfirmDialog>
    </>
  );
}
