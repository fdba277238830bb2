import { addressOf, getVisitCalendar, OPEN_STATUSES, paths, type Visit } from '@nikhaar/contract';
import { ButtonLink, Card, DownloadButton, Muted, Notice, TextLink, useT } from '@nikhaar/shared-ui';
import {
  Calendar,
  CalendarPlus,
  Clock,
  Heart,
  MessageSquareText,
  PartyPopper,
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
import { VisitDeposit } from './visit-deposit';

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
  const t = useT();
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
      {visit.deposit_amount ? <VisitDeposit id={id} /> : null}
      {status === 'pending' && isUpcoming && !visit.deposit_due_at && (
        <Notice kind="warning" title={t('Waiting for the salon to confirm')}>
          {t('Your time is held meanwhile.')}
        </Notice>
      )}
      <div>
        <Facts>
          <Fact icon={Calendar}>{t.date(date, 'EEE, d MMM yyyy')}</Fact>
          <Fact icon={Clock}>{t.timeRange(date, visit.ends_at)} IST</Fact>
          <Fact icon={Users}>
            {t('With {names}', {
              names: [...new Set(items.map((item) => item.staff_name))].join(` ${t('and')} `),
            })}
          </Fact>
          {wish && <Fact icon={Heart}>{wish}</Fact>}
          {visit.for_name && <Fact icon={UserRound}>{t('For {name}', { name: visit.for_name })}</Fact>}
          {visit.party_id && (
            <Fact icon={PartyPopper}>
              <TextLink to={paths.myParty(visit.party_id)}>{t('See the whole party')}</TextLink>
            </Fact>
          )}
          {visit.note && <Fact icon={MessageSquareText}>{visit.note}</Fact>}
        </Facts>
        <Rule />
        <PriceList items={items} />
        <Rule />
        <Total
          label={visit.status === 'completed' ? t('Quoted') : t('Total')}
          amount={visit.total_price}
          isFrom={visit.price_from}
        />
      </div>

      {isUpcoming ? (
        <>
          <Muted>
            {isPastCutoff
              ? t('Pay at salon. To move it now, please call {phone_display}.', {
                  phone_display: salon.phone_display,
                })
              : t('Pay at salon. You can move or cancel until {dateTime}.', {
                  dateTime: t.dateTime(visit.cutoff_at),
                })}
          </Muted>
          <Buttons>
            <ChangeButtons visit={visit} isPastCutoff={isPastCutoff} />
            <DownloadButton variant="outline" href={addressOf(getVisitCalendar, { params: { id } })}>
              <CalendarPlus />
              {t('Add to Calendar')}
            </DownloadButton>
          </Buttons>
        </>
      ) : (
        <Buttons>
          <ButtonLink to={paths.book(salon.id, again)} onClick={() => startDraft(salon.id, visit.for_name)}>
            <RotateCw />
            {t('Book Again')}
          </ButtonLink>
          {status === 'completed' && <ReviewAction visitId={id} />}
        </Buttons>
      )}
    </Frame>
  );
}
