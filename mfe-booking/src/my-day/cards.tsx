import {
  dayOf,
  NOTE_LABELS,
  type StylistDay,
  type StylistVisit,
  setOwnVisitStage,
  type VisitStage,
} from '@nikhaar/contract';
import { Card, color, formatDay, formatTime, formatTimeRange, Muted, text } from '@nikhaar/shared-ui';
import { ActionButton, Inline } from '@nikhaar/shared-ui/dashboard';
import { useNow, useWrite } from '@nikhaar/shared-ui/data';
import { StatusBadge, stageLabel } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Entry = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  overflow-wrap: anywhere;
`;

const Top = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 8px;
`;

const Notes = styled.dl`
  margin-top: 8px;
  border-top: 1px solid ${color.line};
  white-space: pre-line;

  dt {
    margin-top: 8px;
    font-size: ${text.caption};
    font-weight: 700;
  }
`;

function Note({ title, children }: { title: string; children: string | null }): ReactNode {
  return (
    children && (
      <div>
        <dt>{title}</dt>
        <dd>{children}</dd>
      </div>
    )
  );
}

function StageButtons({ visit }: { visit: StylistVisit }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const today = dayOf(useNow());
  const { id, status, starts_at, arrived_at, started_at, client_name } = visit;
  if (status !== 'confirmed' || dayOf(Date.parse(starts_at)) !== today) return null;
  const button = (label: string, stage: VisitStage, variant?: 'outline' | 'ghost'): ReactNode => (
    <ActionButton
      variant={variant}
      aria-label={`${label}: ${client_name}`}
      action={() => write(setOwnVisitStage, { params: { id }, body: { stage } })}
    >
      {label}
    </ActionButton>
  );
  return (
    <Inline>
      {!arrived_at && button('Arrived', 'arrived', 'outline')}
      {!started_at && button('Start', 'started')}
      {arrived_at && button('Undo', started_at ? 'arrived' : 'expected', 'ghost')}
    </Inline>
  );
}

export function VisitCard({ visit }: { visit: StylistVisit }): ReactNode {
  const { client_name, for_name, items, note, client_notes, dated_notes } = visit;
  return (
    <Entry as="li">
      <Top>
        <Muted>{formatTimeRange(visit.starts_at, visit.ends_at)}</Muted>
        <StatusBadge status={visit.status} label={stageLabel(visit)} />
      </Top>
      <strong>{for_name ? `${for_name}, booked by ${client_name}` : client_name}</strong>
      {items.map(({ name, starts_at }) => (
        <p key={starts_at}>{items.length > 1 ? `${name}, ${formatTime(starts_at)}` : name}</p>
      ))}
      {(note || client_notes || dated_notes.length > 0) && (
        <Notes>
          <Note title="For this visit">{note}</Note>
          <Note title={`About ${client_name}`}>{client_notes}</Note>
          {dated_notes.map((each) => (
            <Note key={each.id} title={`${NOTE_LABELS[each.kind]}, ${formatDay(each.date, 'd MMM yyyy')}`}>
              {each.text}
            </Note>
          ))}
        </Notes>
      )}
      <StageButtons visit={visit} />
    </Entry>
  );
}

export function TimeOffCard({ timeOff }: { timeOff: StylistDay['time_off'][number] }): ReactNode {
  return (
    <Entry as="li">
      <Muted>{formatTimeRange(timeOff.starts_at, timeOff.ends_at)}</Muted>
      <p>{timeOff.note ? `Blocked: ${timeOff.note}` : 'Blocked'}</p>
    </Entry>
  );
}
