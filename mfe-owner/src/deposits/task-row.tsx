import { type DepositTasks, paths } from '@nikhaar/contract';
import { formatDateTime, formatRupees, Muted, TextLink } from '@nikhaar/shared-ui';
import { Inline, Row, RowDetails } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';

export type Task = DepositTasks[keyof DepositTasks][number];

/** What to look for in the salon's own UPI app or Razorpay dashboard. */
export function referenceOf({ by_gateway, reference }: Task): string {
  return by_gateway ? `Razorpay ${reference}` : `UPI reference ${reference.replace(/(\d{4})(?=\d)/g, '$1 ')}`;
}

interface TaskRowProps {
  task: Task;
  says: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function TaskRow({ task, says, children }: TaskRowProps): ReactNode {
  return (
    <Row as="li" aria-label={task.client_name}>
      <RowDetails>
        <Inline>
          <strong>
            {formatRupees(task.amount)} · {task.client_name}
          </strong>
          <TextLink to={paths.ownerVisit(task.appointment_id)}>{formatDateTime(task.date)}</TextLink>
        </Inline>
        <span>{referenceOf(task)}</span>
        <Muted>{says}</Muted>
      </RowDetails>
      <Inline>{children}</Inline>
    </Row>
  );
}
