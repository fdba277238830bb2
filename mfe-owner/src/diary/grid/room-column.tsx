import type { Day, DiaryPage, Range } from '@nikhaar/contract';
import { color, radius, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { overlaps, rangeOn } from '../columns';
import { formatRange } from '../format-minutes';
import { Track } from './grid-styles';
import { boxOf, inLanes } from './layout';

/** A kind of room on one day, with who is in it. */
export interface RoomDay {
  id: number;
  name: string;
  count: number;
  stays: (Range & { who: string })[];
}

const Stay = styled.p`
  padding: 2px 4px;
  overflow: hidden;
  overflow-wrap: normal;
  text-overflow: ellipsis;
  border: 1px solid ${color.surface};
  border-radius: ${radius.block};
  background: ${color.sand};
  font-size: ${text.caption};
  line-height: 1.3;
`;

export function roomsOn({ rooms, visits }: DiaryPage, date: Day): RoomDay[] {
  return rooms.map(({ holds, ...room }) => ({
    ...room,
    stays: holds.map((hold) => ({
      ...rangeOn(date, hold),
      who: visits.find(({ id }) => id === hold.appointment_id)?.client_name ?? 'Waitlist',
    })),
  }));
}

/** Each room of the kind has a lane, so a free one shows as an empty lane. */
export function RoomColumn({
  room: { name, count, stays },
  hours,
}: {
  room: RoomDay;
  hours: Range;
}): ReactNode {
  return (
    <Track role="group" aria-label={name}>
      {inLanes(stays.filter((stay) => overlaps(stay, hours))).map(({ who, lane, lanes, ...range }) => (
        <Stay
          key={`${range.start} ${lane}`}
          title={`${who}, ${formatRange(range)}`}
          style={boxOf(range, hours, { lane, lanes: Math.max(lanes, count) })}
        >
          {who}
        </Stay>
      ))}
    </Track>
  );
}
