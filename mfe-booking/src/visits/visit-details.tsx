import { addressOf, getVisitCalendar, OPEN_STATUSES, paths, type Visit } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  formatDate,
  formatDateTime,
  formatTimeRange,
  Muted,
  Notice,
} from '@nikhaar/shared-ui';
import {
  Calendar,
  CalendarPlus,
  Clock,
  Heart,
  MessageSquareText,
  RotateCw,
  UserRound,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { startDraft } from '../book/draft';
import { Fact, Facts, PriceList, Rule, Total } from '../kit/facts';
import { ReviewAction } from '../reviews/review-action';
import { ChangeButtons } from './change-buttons';
import { useWish } from './use-wish';

const Frame = styled(Card)`
  display: grid;
  gap: 16px;
`;

export const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

export function VisitDetails({ visit, now }: { visit: Visit; now: number }): ReactNode {
  const { id, salon, items, status, date } = visit;
  const isUpcoming = OPEN_STATUSES.includes(status) && now < Date.parse(date);
  const isPastCutoff = now > Date.parse(visit.cutoff_at);
  const again = {
    service: items.map((item) => item.service_id).join(),
    staff: visit.wanted_staff_id ?? undefined,
    gender: visit.wanted_gender ?? undefined,
  };
  const wish = useWish(visit);

  return (
    <Frame>
      {status === 'pending' && isUpcoming && (
        <Notice kind="warning" title="Waiting for the salon to confirm">
          Your time is held meanwhile.
        </Notice>
      )}
      <div>
        <Facts>
          <Fact icon={Calendar}>{formatDate(date, 'EEE, d MMM yyyy')}</Fact>
          <Fact icon={Clock}>{formatTimeRange(date, visit.ends_at)} IST</Fact>
          <Fact icon={Users}>With {[...new Set(items.map((item) => item.staff_name))].join(' and ')}</Fact>
          {wish && <Fact icon={Heart}>{wish}</Fact>}
          {visit.for_name && <Fact icon={UserRound}>For {visit.for_name}</Fact>}
          {visit.note && <Fact icon={MessageSquareText}>{visit.note}</Fact>}
        </Facts>
        <Rule />
        <PriceList items={items} />
        <Rule />
        <Total
          label={visit.status === 'completed' ? 'Quoted' : 'Total'}
          amount={visit.total_price}
          isFrom={visit.price_from}
        />
      </div>

      {isUpcoming ? (
        <>
          <Muted>
            {isPastCutoff
              ? `Pay at salon. To move it now, please call ${salon.phone_display}.`
              : `Pay at salon. You can move or cancel until ${formatDateTime(visit.cutoff_at)}.`}
          </Muted>
          <Buttons>
            <ChangeButtons visit={visit} isPastCutoff={isPastCutoff} />
            <ButtonLink
              variant="outline"
              reloadDocument
              download
              to={addressOf(getVisitCalendar, { params: { id } })}
            >
              <CalendarPlus />
              Add to Calendar
            </ButtonLink>
          </Buttons>
        </>
      ) : (
        <Buttons>
          <ButtonLink to={paths.book(salon.id, again)} onClick={() => startDraft(salon.id, visit.for_name)}>
            <RotateCw />
            Book Again
          </ButtonLink>
          {status === 'completed' && <ReviewAction visitId={id} />}
        </Buttons>
      )}
    </Frame>
  );
}
