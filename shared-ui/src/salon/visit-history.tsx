import type { VisitEvent } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatTime } from '../format/clock';
import { formatDateTime } from '../format/days';
import { Card } from '../layout/card';
import { CardTitle, Muted } from '../layout/typography';
import { color } from '../theme/tokens';

const Event = styled.li`
  margin-top: 12px;
  padding-left: 12px;
  border-left: 2px solid ${color.line};
  overflow-wrap: anywhere;
`;

const ACTORS = { customer: 'The customer', salon: 'The salon', system: 'Automatically' };

function describe({ kind, from, to, members, names }: VisitEvent): string {
  if (kind === 'no_show') return 'Marked as a no-show';
  if (kind === 'undone') return 'Undone, and open again';

  const done = kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' ');
  if (names) return `${done} from ${names.from} to ${names.to}`;
  if (!from || !to) return done;
  if (kind !== 'moved') return `${done} to end at ${formatTime(to)}`;

  const handover = members ? ` from ${members.from.join(' and ')} to ${members.to.join(' and ')}` : '';
  if (from === to) return `Reassigned${handover}`;
  return `Moved from ${formatDateTime(from)} to ${formatDateTime(to)}${handover && `, and${handover}`}`;
}

export function VisitHistory({ history }: { history: readonly VisitEvent[] }): ReactNode {
  return (
    <Card as="section">
      <CardTitle>History</CardTitle>
      <ol>
        {history.map((event) => (
          <Event key={event.id}>
            {describe(event)}
            <Muted>
              {event.by_name ?? ACTORS[event.by]} · {formatDateTime(event.created_at)}
            </Muted>
          </Event>
        ))}
      </ol>
    </Card>
  );
}
