import { type Day, type DepositTasks, dayOf, type Page, paths, type Visit } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Card,
  formatCount,
  formatDay,
  formatPrice,
  formatRelativeDay,
  formatTime,
  Muted,
  Tag,
  TextLink,
  text,
} from '@nikhaar/shared-ui';
import { onFirstClick } from '@nikhaar/shared-ui/dashboard';
import { Check, ChevronDown, ChevronRight, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Strip } from '../day-book/strip';
import { membersOf, servicesOf } from '../kit/describe-visit';
import { Headed, Lines } from '../kit/headed';
import { useVisitActions } from '../visits/desk/visit-actions';

const SECTION_ID = 'requests';

const Request = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 12px;

  > :nth-child(even) {
    font-size: ${text.small};
    text-align: end;
  }
`;

const Answers = styled.div`
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  margin-top: 8px;
`;

interface RequestsProps {
  /** The soonest first. */
  requests: Page<Visit>;
  today: Day;
}

const whenOf = ({ date }: Visit, today: Day): string =>
  `${formatRelativeDay(dayOf(Date.parse(date)), today)}, ${formatTime(date)}`;

/** Leads down to the requests, which a phone shows below the chairs. */
export function RequestsStrip({ requests: { items, total }, today }: RequestsProps): ReactNode {
  const [first] = items;
  if (!first) return null;
  const day = dayOf(Date.parse(first.date));
  const due = day === today ? `at ${formatTime(first.date)}` : `on ${formatDay(day)}`;
  const when = total > 1 ? `first ${due}` : due;
  return (
    <Strip
      as="button"
      type="button"
      $tone="warning"
      onClick={() => document.getElementById(SECTION_ID)?.focus()}
    >
      <Hourglass size={18} />
      <span>
        <strong>{formatCount(total, 'request')} to answer</strong> · {when}
      </span>
      <ChevronDown size={18} />
    </Strip>
  );
}

function RequestRow({
  visit,
  today,
  isClaimed,
}: {
  visit: Visit;
  today: Day;
  isClaimed: boolean;
}): ReactNode {
  const { ask, isBusy } = useVisitActions();
  return (
    <Request aria-label={visit.client_name}>
      <strong>{visit.client_name}</strong>
      <strong>{whenOf(visit, today)}</strong>
      <Muted>
        {servicesOf(visit)} · {membersOf(visit)}
        {visit.deposit_due_at && ' · deposit not paid yet'}
        {visit.note && ` · “${visit.note}”`}
      </Muted>
      <Muted>{formatPrice(visit.total_price, visit.price_from)}</Muted>
      <Answers>
        {visit.party_id ? (
          <ButtonLink to={paths.ownerParty(visit.party_id)}>Answer the Party</ButtonLink>
        ) : (
          <>
            <Button
              variant="outline"
              disabled={isBusy(visit)}
              onClick={() => ask({ visit, kind: 'status', status: 'cancelled' })}
            >
              Decline
            </Button>
            {isClaimed ? (
              <ButtonLink to={paths.deposits(visit.salon_id)}>Check Deposit</ButtonLink>
            ) : (
              <Button
                disabled={isBusy(visit)}
                onClick={onFirstClick(() => ask({ visit, kind: 'status', status: 'confirmed' }))}
              >
                <Check />
                Confirm
              </Button>
            )}
          </>
        )}
      </Answers>
    </Request>
  );
}

export function Requests({
  requests: { items, total },
  today,
  claims,
}: RequestsProps & Pick<DepositTasks, 'claims'>): ReactNode {
  const count = total > 0 && (
    <Tag $tone="warning">
      <Hourglass size={14} />
      {total} pending
    </Tag>
  );
  return (
    <Headed id={SECTION_ID} title="Requests" aside={count}>
      <Card $flush>
        <Lines>
          {items.map((visit) => (
            <RequestRow
              key={visit.id}
              visit={visit}
              today={today}
              isClaimed={claims.some(({ appointment_id }) => appointment_id === visit.id)}
            />
          ))}
          {total === 0 && <Muted as="li">No request is waiting for an answer.</Muted>}
          {total > items.length && (
            <li>
              <TextLink to={paths.pendingVisits}>
                {formatCount(total - items.length, 'more request')}
                <ChevronRight />
              </TextLink>
            </li>
          )}
        </Lines>
      </Card>
    </Headed>
  );
}
