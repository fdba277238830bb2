import type { DiaryPage, VisitStatus } from '@nikhaar/contract';
import { color, Muted, media } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Column } from './columns';
import { DayHead } from './grid/column-heads';
import { VisitBlock } from './grid/visit-block';

const Week = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1px;
  background: ${color.line};

  ${media.desktop} {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
`;

const DayColumn = styled.div`
  display: flex;
  flex-direction: column;
  background: ${color.surface};

  > button {
    background: ${color.ivory};
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(140px, 100%), 1fr));
    gap: 4px;
    padding: 4px;
  }

  > p {
    padding: 6px 12px 2px;
  }
`;

interface WeekAgendaProps {
  days: DiaryPage['days'];
  columns: readonly Column[];
  now: number;
  status: VisitStatus | undefined;
}

/** The whole team's week as seven lists, since seven days of members side by side would be too narrow to read. */
export function WeekAgenda({ days, columns, now, status }: WeekAgendaProps): ReactNode {
  return (
    <Week>
      {days.map(({ date, open }) => {
        const ofDay = columns.filter((column) => column.date === date);
        const onLeave = ofDay.filter(({ absences }) =>
          absences.some(({ timeOff }) => timeOff.kind === 'leave'),
        );
        const entries = ofDay
          .flatMap(({ runs, member }) => runs.map((run) => ({ run, member })))
          .filter(({ run }) => !status || run.visit.status === status)
          .sort((a, b) => a.run.start - b.run.start);
        return (
          <DayColumn key={date}>
            <DayHead date={date} now={now} />
            {!open && <Muted>Closed</Muted>}
            {open && entries.length === 0 && <Muted>No appointments</Muted>}
            {open && onLeave.map(({ key, member }) => <Muted key={key}>{member.name} is on leave</Muted>)}
            <ul>
              {entries.map(({ run, member }) => (
                <li key={run.key} data-visit={run.visit.id}>
                  <VisitBlock run={run} memberName={member.name} withMember />
                </li>
              ))}
            </ul>
          </DayColumn>
        );
      })}
    </Week>
  );
}
