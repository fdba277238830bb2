import { moveParty, type Party, type PartyPlan, planPartyMove, seatsOf } from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { apiQuery } from '../../data/api-query';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { Skeleton } from '../../feedback/skeleton';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { Dialog, DialogActions } from '../../overlays/dialog';
import { DeadlineFields, deadlineAt, instantOfDeadline } from './deadline-fields';
import { NoPlan } from './no-plan';
import { PartyTimeline } from './timeline';

const Parts = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

export function MovePartyDialog({ party, onClose }: { party: Party; onClose: () => void }): ReactNode {
  const t = useT();
  const params = { id: party.id };
  const [deadline, setDeadline] = useState(deadlineAt(party.ready_by));
  const ready_by = instantOfDeadline(deadline) ?? '';
  const isOther = ready_by !== '' && ready_by !== party.ready_by;
  const {
    data: plan,
    error,
    refetch,
  } = useQuery({
    ...apiQuery(planPartyMove, { params, body: { ready_by } }),
    enabled: isOther,
    staleTime: 0,
  });
  const write = useWrite({ refreshOnFailure: true });
  const move = useMutation({
    mutationFn: (shown: PartyPlan) =>
      write(moveParty, { params, body: { ready_by, plan: seatsOf(shown) } }, () => {
        toast({ kind: 'success', title: t('Party moved'), text: t('Please tell everybody their new time.') });
        onClose();
      }),
  });

  function preview(): ReactNode {
    if (!isOther) return <Muted>{t('Pick a new day or time. The prices stay as they are.')}</Muted>;
    if (error) return <NoPlan error={error} onChoose={setDeadline} onRetry={refetch} />;
    return plan ? (
      <PartyTimeline guests={plan.visits} readyBy={plan.ready_by} />
    ) : (
      <Skeleton $height="200px" />
    );
  }

  return (
    <Dialog open title={t('Move the whole party')} width={860} onClose={onClose}>
      <Parts>
        <DeadlineFields deadline={deadline} onChange={setDeadline} />
        {preview()}
        {move.error && <Notice kind="error">{t.error(move.error)}</Notice>}
      </Parts>
      <DialogActions>
        <Button variant="outline" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button
          disabled={!isOther || !plan || Boolean(error)}
          busy={move.isPending}
          onClick={() => plan && move.mutate(plan)}
        >
          {t('Move Everyone')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
