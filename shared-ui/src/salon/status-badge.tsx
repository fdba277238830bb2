import type { Visit, VisitStatus } from '@nikhaar/contract';
import { Check, CheckCheck, Hourglass, type LucideIcon, UserX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Tag } from '../labels/tag';
import { msg } from '../language/msg';
import { useT } from '../language/use-t';
import type { Tone } from '../theme/tones';

export const STATUS_LOOKS: Record<VisitStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  pending: { label: msg('Pending'), tone: 'warning', icon: Hourglass },
  confirmed: { label: msg('Confirmed'), tone: 'success', icon: Check },
  completed: { label: msg('Completed'), tone: 'info', icon: CheckCheck },
  cancelled: { label: msg('Cancelled'), tone: 'error', icon: X },
  no_show: { label: msg('No-show'), tone: 'neutral', icon: UserX },
};

const Badge = styled(Tag)`
  white-space: nowrap;
`;

export function StatusBadge({ status, label }: { status: VisitStatus; label?: string }): ReactNode {
  const t = useT();
  const look = STATUS_LOOKS[status];
  return (
    <Badge $tone={look.tone}>
      <look.icon size={14} />
      {label ?? t(look.label)}
    </Badge>
  );
}

/** What a confirmed visit is called once its client has come. */
export function stageLabel({
  status,
  arrived_at,
  started_at,
}: Pick<Visit, 'status' | 'arrived_at' | 'started_at'>): string | undefined {
  if (status !== 'confirmed' || !arrived_at) return undefined;
  // Not translated: only a salon's own pages say it.
  return started_at ? 'In the chair' : 'Waiting';
}
