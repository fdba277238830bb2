import { paths, type Visit } from '@nikhaar/contract';
import { Avatar, color, Muted, radius, Tag, text } from '@nikhaar/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import type { Run } from '../diary/columns';
import { formatMinute } from '../diary/format-minutes';
import type { Chair } from './chairs';

export const Seat = styled.li`
  display: grid;
  grid-template-columns: 52px minmax(0, 1fr);
  gap: 12px;
`;

const Member = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  gap: 4px;
  margin-inline: -6px;
  font-size: ${text.caption};

  strong {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const Details = styled.div`
  display: grid;
  align-content: center;
  justify-items: start;
  gap: 6px;

  b {
    color: ${color.ink};
  }
`;

const Client = styled(Link)`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 8px;
  width: 100%;

  > span {
    color: ${color.plum};
    font-size: ${text.small};
    font-weight: 600;
  }

  p {
    grid-column: 1 / -1;
  }

  &:hover strong {
    text-decoration: underline;
  }
`;

const Progress = styled.div`
  width: 100%;
  height: 4px;
  border-radius: ${radius.pill};
  background: ${color.sand};

  div {
    height: 100%;
    border-radius: inherit;
    background: ${color.plum};
  }
`;

function nameOf({ client_name, status, source }: Visit): string {
  if (status === 'pending') return `${client_name}, pending`;
  return source === 'walk_in' ? `${client_name}, walk-in` : client_name;
}

function Current({ run: { visit, services, start, end }, minute }: { run: Run; minute: number }): ReactNode {
  return (
    <>
      <Client to={paths.ownerVisit(visit.id)}>
        <strong>{visit.status === 'pending' ? nameOf(visit) : visit.client_name}</strong>{' '}
        <span>{Math.ceil(end - minute)} min left</span>{' '}
        <Muted>
          {services} · {visit.started_at ? 'until' : 'booked until'} {formatMinute(end)}
        </Muted>
      </Client>
      <Progress aria-hidden>
        <div style={{ width: `${(Math.max(0, minute - start) / (end - start)) * 100}%` }} />
      </Progress>
    </>
  );
}

interface ChairRowProps {
  chair: Chair;
  /** The member's name, as short as tells them apart. */
  name: string;
  minute: number;
}

export function ChairRow({
  chair: { member, current, away, next, freeUntil },
  name,
  minute,
}: ChairRowProps): ReactNode {
  return (
    <Seat aria-label={member.name}>
      <Member title={member.name}>
        <Avatar name={member.name} />
        <strong>{name}</strong>
      </Member>
      <Details>
        {current && <Current run={current} minute={minute} />}
        {freeUntil !== undefined && (
          <Tag $tone="success">Processing, free until {formatMinute(freeUntil)}</Tag>
        )}
        {away && <Tag>{away}</Tag>}
        {!current && !away && (
          <Tag $tone="success">
            <Check size={14} />
            Free now
          </Tag>
        )}
        {next && (
          <Muted>
            {next.start > minute ? 'Next' : 'Also'} <b>{formatMinute(next.start)}</b> · {nameOf(next.visit)}
          </Muted>
        )}
        {!next && !away && <Muted>Nobody else is booked today</Muted>}
      </Details>
    </Seat>
  );
}
