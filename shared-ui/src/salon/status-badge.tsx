import type { VisitStatus } from '@nikhaar/contract';
import { Check, CheckCheck, Hourglass, type LucideIcon, UserX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Tag } from '../labels/tag';
import type { Tone } from '../theme/tones';

export const STATUS_LOOKS: Record<VisitStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  pending: { label: 'Pending', tone: 'warning', icon: Hourglass },
  confirmed: { label: 'Confirmed', tone: 'success', icon: Check },
  completed: { label: 'Completed', tone: 'info', icon: CheckCheck },
  cancelled: { label: 'Cancelled', tone: 'error', icon: X },
  no_show: { label: 'No-show', tone: 'neutral', icon: UserX },
};

const Badge = styled(Tag)`
  white-space: nowrap;
`;

export function StatusBadge({ status, label }: { status: VisitStatus; label?: string }): ReactNode {
  const look = STATUS_LOOKS[status];
  return (
    <Badge $tone={look.tone}>
      <look.icon size={14} />
      {label ?? look.label}
    </Badge>
  );
}
