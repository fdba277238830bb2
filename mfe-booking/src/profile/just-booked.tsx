import {
  addressOf,
  byId,
  formatAddress,
  getVisit,
  getVisitCalendar,
  paths,
  type Visit,
} from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  DownloadButton,
  Muted,
  media,
  msg,
  useT,
  WhatsAppButton,
} from '@nikhaar/shared-ui';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { directionsTo } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, Navigation } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useLocation } from 'react-router';
import { styled } from 'styled-components';
import { VisitDeposit } from '../visits/visit-deposit';
import { Buttons } from '../visits/visit-details';

// On a phone the deposit comes before the buttons, and on a wide screen beside them.
const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px 32px;
  margin-bottom: 16px;

  ${media.desktop} {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));

    > :nth-child(2):not(:last-child) {
      grid-area: 1 / 2 / 3;
    }

    > :last-child {
      grid-column: 1;
    }
  }
`;

function titleOf({ status, deposit_due_at }: Visit): string {
  if (status === 'cancelled') return msg('This booking is cancelled');
  if (deposit_due_at) return msg('One step left');
  return status === 'pending' ? msg('Your request is with the salon') : msg('You are booked');
}

/**
 * The visit that booking or Razorpay's return has named. A phone may close the page while its UPI app is in front,
 * so failing that it is one whose deposit was awaited when the page opened.
 */
export function useBookedId(upcoming: readonly Visit[] = []): number | undefined {
  const { state, search } = useLocation();
  const [unpaidId, setUnpaidId] = useState<number>();
  const unpaid = upcoming.find(({ deposit_due_at }) => deposit_due_at);
  if (unpaid && !unpaidId) setUnpaidId(unpaid.id);
  return (
    byId.safeParse({ id: state?.booked ?? new URLSearchParams(search).get('booked') }).data?.id ?? unpaidId
  );
}

/** The confirmation that the profile opens with after a booking. */
export function JustBooked({ id }: { id: number }): ReactNode {
  const t = useT();
  const titleId = useId();
  const { data: visit } = useQuery({ ...apiQueryOrNull(getVisit, { params: { id } }), ...LIVE });
  if (!visit || visit.status === 'completed' || visit.status === 'no_show') return null;

  const { salon, items, date, status, deposit_amount } = visit;
  const services = items.map(({ name }) => name).join(', ');
  const directions = directionsTo(salon);
  const shared = { services, salon: salon.name, when: t.dateTime(date), directions };
  return (
    <Frame as="section" aria-labelledby={titleId}>
      <div>
        <CardTitle id={titleId}>{t(titleOf(visit))}</CardTitle>
        <p>
          <strong>{t.dateTime(date)}</strong> · {services}
        </p>
        <Muted>
          {salon.name}, {formatAddress(salon)}
        </Muted>
      </div>
      {deposit_amount ? <VisitDeposit id={id} /> : null}
      <Buttons>
        {status === 'cancelled' ? (
          <ButtonLink
            to={paths.book(salon.id, { service: items.map(({ service_id }) => service_id).join() })}
          >
            {t('Book Again')}
          </ButtonLink>
        ) : (
          <>
            <ButtonLink variant="outline" to={directions} target="_blank" rel="noopener">
              <Navigation />
              {t('Directions')}
            </ButtonLink>
            <DownloadButton variant="outline" href={addressOf(getVisitCalendar, { params: { id } })}>
              <CalendarPlus />
              {t('Add to Calendar')}
            </DownloadButton>
            <WhatsAppButton
              message={t('{services} at {salon} on {when}. Directions: {directions}', shared)}
            />
          </>
        )}
      </Buttons>
    </Frame>
  );
}
