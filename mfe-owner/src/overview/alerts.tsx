import { listStrandingSalons, type MySalon, paths } from '@nikhaar/contract';
import { Notice, TextLink } from '@nikhaar/shared-ui';
import { UserText } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { StrandedVisits, UncheckedNotice } from '../kit/stranded-visits';

function Suspension({ salon }: { salon: MySalon }): ReactNode {
  return (
    <Notice kind="error" title={`${salon.name} is suspended`}>
      {salon.listing_note && <UserText>Reason: {salon.listing_note}</UserText>}
      <p>
        Customers cannot see it, and its upcoming appointments were cancelled. Only an admin can list it
        again. <TextLink to={paths.contactAbout('listing')}>Contact us</TextLink>
      </p>
    </Notice>
  );
}

/** What cannot wait: suspended salons, and visits that the hours or the team no longer cover. */
export function Alerts({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const { data, error } = useQuery({
    ...apiQuery(listStrandingSalons),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  return (
    <>
      {salons
        .filter(({ listing_status }) => listing_status === 'suspended')
        .map((salon) => (
          <Suspension key={salon.id} salon={salon} />
        ))}
      {salons
        .filter(({ id }) => data?.salon_ids.includes(id))
        .map(({ id, name }) => (
          <StrandedVisits key={id} salonId={id} salonName={salons.length > 1 ? name : undefined} shown={3} />
        ))}
      {error && <UncheckedNotice />}
    </>
  );
}
