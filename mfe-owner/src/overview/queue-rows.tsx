import {
  leaveQueue,
  paths,
  type QueueEntry,
  startFromQueue,
  type Visit,
  type VisitStage,
} from '@nikhaar/contract';
import {
  Button,
  ConfirmDialog,
  color,
  font,
  formatDuration,
  formatTime,
  Muted,
  radius,
  TextLink,
} from '@nikhaar/shared-ui';
import { ActionButton, Inline, onFirstClick, toastDone, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { membersOf, servicesOf } from '../kit/describe-visit';
import { clashIn } from '../visits/desk/desk-notices';
import { useVisitActions } from '../visits/desk/visit-actions';

const Waiting = styled.li`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;

  > :nth-last-child(2) {
    flex: 1 1 140px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  > :last-child {
    margin-left: auto;
  }
`;

const Token = styled.span`
  display: grid;
  place-items: center;
  min-width: 40px;
  height: 40px;
  border-radius: ${radius.field};
  background: ${color.blush};
  color: ${color.plum};
  font: 600 1.125rem ${font.display};
`;

export function describeWait(minutes: number | null): string {
  if (minutes === null) return 'No time left today';
  return minutes > 0 ? `About ${formatDuration(minutes)}` : 'Can start now';
}

export function WalkInRow({ entry }: { entry: QueueEntry }): ReactNode {
  const { id, token, client_name, services, staff_name, wait_minutes, joined_at } = entry;
  const write = useWrite({ refreshOnFailure: true });
  const start = useMutation({
    mutationFn: (override: string | false) =>
      write(startFromQueue, { params: { id }, body: { override } }, (visit) =>
        toastDone({ title: `${client_name} is with ${membersOf(visit)}` }),
      ),
    onError: (error) => clashIn(error) ?? toastFailure(error),
  });
  const clash = clashIn(start.error);

  return (
    <Waiting aria-label={client_name}>
      <Token title="Token">{token}</Token>
      <div>
        <strong>{client_name}</strong>
        <Muted>
          {services.join(', ')} · since {formatTime(joined_at)}
        </Muted>
        <Muted>{[describeWait(wait_minutes), staff_name].filter(Boolean).join(' · ')}</Muted>
      </div>
      <Inline>
        <ActionButton
          variant="outline"
          action={() =>
            write(leaveQueue, { params: { id } }, () =>
              toastDone({ title: `${client_name} is off the queue` }),
            )
          }
        >
          Walked Out
        </ActionButton>
        <Button
          size="small"
          variant={wait_minutes === 0 ? undefined : 'outline'}
          busy={start.isPending}
          onClick={onFirstClick(() => start.mutate(false))}
        >
          Start
        </Button>
        <ConfirmDialog
          open={Boolean(clash)}
          title="Nobody is free for this yet"
          confirmLabel="Start Anyway"
          cancelLabel="Keep Waiting"
          onConfirm={() => clash && start.mutate(clash)}
          onClose={start.reset}
        >
          <p>{clash}</p>
          <Muted>Starting anyway gives that member both clients at once.</Muted>
        </ConfirmDialog>
      </Inline>
    </Waiting>
  );
}

/** Somebody with a booking who is due, or has come and is waiting. */
export function ExpectedRow({ visit }: { visit: Visit }): ReactNode {
  const { ask, isBusy } = useVisitActions();
  const button = (label: string, stage: VisitStage, isNext: boolean): ReactNode => (
    <Button
      size="small"
      variant={isNext ? undefined : 'outline'}
      disabled={isBusy(visit)}
      onClick={onFirstClick(() => ask({ visit, kind: 'stage', stage }))}
    >
      {label}
    </Button>
  );
  return (
    <Waiting aria-label={visit.client_name}>
      <div>
        <TextLink to={paths.ownerVisit(visit.id)}>{visit.client_name}</TextLink>
        <Muted>
          {formatTime(visit.date)} · {servicesOf(visit)} · {membersOf(visit)}
        </Muted>
        {visit.arrived_at && <Muted>Waiting since {formatTime(visit.arrived_at)}</Muted>}
      </div>
      <Inline>
        {!visit.arrived_at && button('Arrived', 'arrived', false)}
        {button('Start', 'started', visit.arrived_at !== null)}
      </Inline>
    </Waiting>
  );
}
