import {
  clockOf,
  type Day,
  joinWaitlist,
  minutesOf,
  OFFER_MINUTES,
  paths,
  type Salon,
} from '@nikhaar/contract';
import { Button, Dialog, DialogActions, Muted, Notice, SelectField, useT } from '@nikhaar/shared-ui';
import { Row, RowDetails, Stack } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { Hourglass } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { TimeOffer } from '../times/use-free-times';
import type { Plan } from './use-plan';

interface JoinProps {
  salon: Salon;
  plan: Plan;
  date: Day;
  /** The day's times, some of which are taken. */
  times: TimeOffer[];
}

function JoinDialog({ salon, plan, date, times, onClose }: JoinProps & { onClose: () => void }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const write = useWrite();
  const clocks = times.map(({ time }) => time);
  // It starts as the first stretch that is taken, which on a full day is all of it.
  const start = times.findIndex(({ isFree }) => !isFree);
  const end = times.findIndex(({ isFree }, at) => isFree && at > start);
  const [first, setFirst] = useState(clocks[start] ?? '');
  const [chosenLast, setLast] = useState(clocks.at(end < 0 ? -1 : end - 1) ?? '');
  const last = minutesOf(chosenLast) < minutesOf(first) ? first : chosenLast;

  const body = {
    service_ids: plan.services.map(({ id }) => id),
    staff_id: plan.member?.id,
    date,
    from: first,
    to: clockOf(minutesOf(last) + 1),
  };
  const join = useMutation({
    mutationFn: () =>
      write(joinWaitlist, { params: { id: salon.id }, body }, () => {
        toast({ kind: 'success', title: t('You are on the waitlist') });
        return navigate(paths.myWaitlist);
      }),
  });
  const options = (from: string): ReactNode =>
    clocks
      .filter((clock) => clock >= from)
      .map((clock) => (
        <option key={clock} value={clock}>
          {t.clock(clock)}
        </option>
      ));

  return (
    <Dialog open title={t('Waitlist for {day}', { day: t.day(date) })} onClose={onClose}>
      <Stack>
        <Muted>
          {t(
            'If a time comes free, we tell you and hold it for {minutes} minutes. First come, first served.',
            { minutes: OFFER_MINUTES },
          )}
        </Muted>
        <SelectField
          label={t('Earliest start')}
          value={first}
          onChange={({ target }) => setFirst(target.value)}
        >
          {options('')}
        </SelectField>
        <SelectField label={t('Latest start')} value={last} onChange={({ target }) => setLast(target.value)}>
          {options(first)}
        </SelectField>
        {join.error && <Notice kind="error">{t.error(join.error)}</Notice>}
      </Stack>
      <DialogActions>
        <Button variant="outline" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button busy={join.isPending} onClick={() => join.mutate()}>
          {t('Add Me')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function JoinWaitlist(props: JoinProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const isFull = props.times.every(({ isFree }) => !isFree);
  return (
    <Row>
      <RowDetails>
        <Muted>{isFull ? t('Somebody may still cancel.') : t('Is the time that you want taken?')}</Muted>
      </RowDetails>
      <Button variant={isFull ? undefined : 'outline'} size="small" onClick={() => setOpen(true)}>
        <Hourglass />
        {t('Join the Waitlist')}
      </Button>
      {isOpen && <JoinDialog {...props} onClose={() => setOpen(false)} />}
    </Row>
  );
}
