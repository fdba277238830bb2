import { getReferralOffer, listSalonReferrals, paths } from '@nikhaar/contract';
import {
  EmptyState,
  formatDate,
  formatRupees,
  Muted,
  PageHeader,
  StatCard,
  TextLink,
} from '@nikhaar/shared-ui';
import { PagedList, Row, RowDetails, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { HandCoins, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Columns, Narrow } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { RewardForm } from './reward-form';

function Referrals(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const { page } = useFilters();
  const params = { id: salon.id };
  const offer = useQuery({ ...apiQuery(getReferralOffer, { params }), staleTime: 0 });
  const referrals = useQuery({ ...apiQuery(listSalonReferrals, { params, query: { page } }), staleTime: 0 });

  return (
    <>
      <PageHeader title="Referrals" subtitle={salon.name}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={offer}>
        {({ reward, given, outstanding }) => (
          <Narrow>
            <RewardForm key={salon.id} salonId={salon.id} reward={reward} />
            <Columns>
              <StatCard label="Credit given" value={formatRupees(given)} icon={HandCoins} />
              <StatCard label="Still unspent" value={formatRupees(outstanding)} icon={Wallet} />
            </Columns>
            <PagedList
              label="Referred customers"
              query={referrals}
              empty={
                <EmptyState
                  title="No referrals yet"
                  text="A referred friend appears here after their first appointment."
                />
              }
            >
              {(referral) => (
                <Row>
                  <RowDetails>
                    <TextLink to={paths.ownerVisit(referral.appointment_id)}>{referral.friend_name}</TextLink>
                    <Muted>
                      Referred by {referral.referrer_first_name} · {formatDate(referral.created_at)}
                    </Muted>
                  </RowDetails>
                  <strong>{formatRupees(referral.reward)} each</strong>
                </Row>
              )}
            </PagedList>
          </Narrow>
        )}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Referrals" noindex />
      <SalonGate title="Referrals" purpose="reward referrals" ownersOnly>
        {(choice) => <Referrals {...choice} />}
      </SalonGate>
    </>
  );
}
