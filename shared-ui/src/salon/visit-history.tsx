import type { VisitEvent } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { msg } from '../language/msg';
import type { Translator } from '../language/translator';
import { useT } from '../language/use-t';
import { Card } from '../layout/card';
import { CardTitle, Muted } from '../layout/typography';
import { color } from '../theme/tokens';

const Event = styled.li`
  margin-top: 12px;
  padding-left: 12px;
  border-left: 2px solid ${color.line};
  overflow-wrap: anywhere;
`;

const ACTORS = { customer: msg('The customer'), salon: msg('The salon'), system: msg('Automatically') };

const EVENTS: Partial<Record<string, string>> = {
  booked: msg('Booked'),
  confirmed: msg('Confirmed'),
  attendance_confirmed: msg('Said they are coming'),
  completed: msg('Completed'),
  cancelled: msg('Cancelled'),
  no_show: msg('Marked as a no-show'),
  undone: msg('Undone, and open again'),
};

function describe(t: Translator, { kind, from, to, members, names }: VisitEvent): string {
  const done = t(EVENTS[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' '));
  // Not translated: only the salon sees the events that name its clients.
  if (names) return `${done} from ${names.from} to ${names.to}`;
  if (!from || !to) return done;
  if (kind !== 'moved')
    return t(kind === 'shortened' ? 'Shortened to end at {time}' : 'Extended to end at {time}', {
      time: t.time(to),
    });
  const times = { from: t.dateTime(from), to: t.dateTime(to) };
  if (!members) return from === to ? t('Reassigned') : t('Moved from {from} to {to}', times);
  const and = ` ${t('and')} `;
  const people = { before: members.from.join(and), after: members.to.join(and) };
  return from === to
    ? t('Reassigned from {before} to {after}', people)
    : t('Moved from {from} to {to}, and from {before} to {after}', { ...times, ...people });
}

export function VisitHistory({ history }: { history: readonly VisitEvent[] }): ReactNode {
  const t = useT();
  return (
    <Card as="section">
      <CardTitle>{t('History')}</CardTitle>
      <ol>
        {history.map((event) => (
          <Event key={event.id}>
            {describe(t, event)}
            <Muted>
              {event.by_name ?? t(ACTORS[event.by])} · {t.dateTime(event.created_at)}
            </Muted>
          </Event>
        ))}
      </ol>
    </Card>
  );
}
