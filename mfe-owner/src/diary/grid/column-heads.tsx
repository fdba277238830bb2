import { type Day, dayOf } from '@nikhaar/contract';
import { Avatar, color, formatDay, media, text } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DiaryMember } from '../columns';

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  min-width: 0;
  min-height: 48px;
  padding: 8px 12px;
  font-size: ${text.small};
  line-height: 1.3;
  outline-offset: -2px;

  div,
  strong,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: ${color.muted};
    font-size: ${text.caption};
  }

  &[aria-current='date'] {
    color: ${color.rani};
    box-shadow: inset 0 -2px ${color.rani};
  }

  ${media.phone} {
    padding: 6px 8px;

    > [aria-hidden] {
      display: none;
    }
  }
`;

export function MemberHead({ member: { name, title, removed } }: { member: DiaryMember }): ReactNode {
  return (
    <Head title={name}>
      <Avatar name={name} size={32} />
      <div>
        <strong>{name}</strong>
        <small>{removed ? 'No longer on the team' : title}</small>
      </div>
    </Head>
  );
}

export function RoomHead({ name, count }: { name: string; count: number }): ReactNode {
  return (
    <Head title={name}>
      <div>
        <strong>{name}</strong>
        <small>{count} in all</small>
      </div>
    </Head>
  );
}

/** Opens that day. */
export function DayHead({ date, now }: { date: Day; now: number }): ReactNode {
  const filters = useFilters();
  return (
    <Head
      as="button"
      type="button"
      aria-current={date === dayOf(now) && 'date'}
      onClick={() => filters.set({ date, span: undefined })}
    >
      <strong>{formatDay(date)}</strong>
    </Head>
  );
}
