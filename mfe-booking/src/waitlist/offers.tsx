import { clockAt, listMyWaitlist, paths, type WaitlistEntry } from '@nikhaar/contract';
import { ButtonLink, Notice, useT } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const waitlistQuery = { ...apiQuery(listMyWaitlist), ...LIVE };

const Frame = styled(Notice)`
  margin-bottom: 16px;

  a {
    display: flex;
    width: fit-content;
    margin-top: 8px;
  }
`;

function Offer({ entry }: { entry: WaitlistEntry }): ReactNode {
  const t = useT();
  const { offer, salon_id, service_ids, staff_id, date } = entry;
  if (!offer) return null;
  const choice = {
    service: service_ids.join(),
    staff: staff_id ?? undefined,
    date,
    time: clockAt(offer.date),
  };
  return (
    <Frame
      kind="success"
      title={t('{when} has come free at {salon}', { when: t.dateTime(offer.date), salon: entry.salon_name })}
    >
      {t('It is held for you until {time}.', { time: t.time(offer.expires_at) })}
      <ButtonLink to={paths.book(salon_id, choice)}>{t('Book It')}</ButtonLink>
    </Frame>
  );
}

/** The times that are being held for the customer. */
export function Offers(): ReactNode {
  return useQuery(waitlistQuery).data?.map((entry) => <Offer key={entry.id} entry={entry} />);
}
