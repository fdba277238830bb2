import type { DepositTasks } from '@nikhaar/contract';
import { Card } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Headed, Lines } from '../kit/headed';
import { ClaimRow } from './claim-row';
import { HeldRow, RefundRow } from './return-rows';

export const countTasks = ({ claims, held, refunds }: DepositTasks): number =>
  claims.length + held.length + refunds.length;

export function TaskLists({ salonId, tasks }: { salonId: number; tasks: DepositTasks }): ReactNode {
  const heldRows = (mayKeep: boolean): ReactNode[] =>
    tasks.held
      .filter(({ may_keep }) => may_keep === mayKeep)
      .map((held) => <HeldRow key={`visit ${held.appointment_id}`} salonId={salonId} held={held} />);
  const lists = {
    'To Check': tasks.claims.map((claim) => <ClaimRow key={claim.id} claim={claim} />),
    'To Return': [
      ...heldRows(false),
      ...tasks.refunds.map((refund) => <RefundRow key={refund.id} salonId={salonId} refund={refund} />),
    ],
    'To Keep or Return': heldRows(true),
  };
  return Object.entries(lists).map(
    ([title, rows]) =>
      rows.length > 0 && (
        <Headed key={title} title={title}>
          <Card $flush>
            <Lines>{rows}</Lines>
          </Card>
        </Headed>
      ),
  );
}
