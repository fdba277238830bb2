import { type DiaryPage, minuteOfDay, OPEN_STATUSES, paths, type Visit } from '@nikhaar/contract';
import { ButtonLink, Card, color, formatCount, Muted, TextLink } from '@nikhaar/shared-ui';
import { ChevronRight, ReceiptIndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { columnOf } from '../diary/columns';
import { Lines } from '../kit/headed';
import { ChairRow, Seat } from './chair-row';
import { chairsAt } from './chairs';

const MOST_UNPAID = 4;

const Unpaid = styled(Seat)`
  grid-template-columns: 52px minmax(0, 1fr) auto;
  align-items: center;
  background: ${color.blush};

  > svg {
    justify-self: center;
  }
`;

const firstName = (name: string): string => name.split(' ')[0] ?? name;

function UnpaidRow({ visit: { id, salon_id, client_name, status } }: { visit: Visit }): ReactNode {
  return (
    <Unpaid>
      <ReceiptIndianRupee size={22} color={color.plum} />
      <div>
        <strong>{client_name}</strong>
        <Muted>{status === 'pending' ? 'Ended, never confirmed' : 'Done, not yet paid'}</Muted>
      </div>
      <ButtonLink
        to={paths.newSale({ salon: salon_id, visit: id })}
        aria-label={`Open Bill for ${client_name}`}
      >
        Open Bill
      </ButtonLink>
    </Unpaid>
  );
}

interface InTheChairProps {
  salonId: number;
  /** Today's page. */
  diary: DiaryPage;
  now: number;
}

export function InTheChair({ salonId, diary, now }: InTheChairProps): ReactNode {
  const minute = minuteOfDay(now);
  const chairs = chairsAt(
    diary.days.flatMap((day) => diary.members.map((member) => columnOf(diary, day, member))),
    minute,
  );
  const shortName = (name: string): string =>
    chairs.filter(({ member }) => firstName(member.name) === firstName(name)).length > 1
      ? name
      : firstName(name);
  const unpaid = diary.visits
    .filter(({ status, ends_at }) => OPEN_STATUSES.includes(status) && Date.parse(ends_at) <= now)
    .sort((a, b) => Date.parse(b.ends_at) - Date.parse(a.ends_at))
    .slice(0, MOST_UNPAID);
  const older = diary.unsettled - unpaid.length;

  return (
    <Card $flush>
      <Lines>
        {chairs.map((chair) => (
          <ChairRow key={chair.member.id} chair={chair} name={shortName(chair.member.name)} minute={minute} />
        ))}
        {chairs.length === 0 && (
          <Muted as="li">
            {diary.days[0]?.open ? 'Nobody is working today.' : 'The salon is closed today.'}
          </Muted>
        )}
        {unpaid.map((visit) => (
          <UnpaidRow key={visit.id} visit={visit} />
        ))}
        {older > 0 && (
          <li>
            <TextLink to={paths.endOfDay(salonId)}>
              {formatCount(older, 'earlier appointment')} to settle
              <ChevronRight />
            </TextLink>
          </li>
        )}
      </Lines>
    </Card>
  );
}
