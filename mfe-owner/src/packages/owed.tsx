import {
  type ClientPackage,
  EXPIRING_DAYS,
  getPackagesOwed,
  listHeldPackages,
  type PackagesOwed,
  paths,
} from '@nikhaar/contract';
import { CardTitle, Chip, EmptyState, formatCount, formatRupees, Muted, TextLink } from '@nikhaar/shared-ui';
import { PagedList, Row, RowDetails, Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { Amount, Amounts, describeLastDay, describeLeft } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Row as Chips } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';

const VIEWS = ['active', 'expiring', 'expired'] as const;
const VIEW_NAMES = {
  active: 'Active',
  expiring: `Ending within ${EXPIRING_DAYS} days`,
  expired: 'Expired unused',
};

function Figures({ owed, sittings, wallets, memberships, expiring, expired }: PackagesOwed): ReactNode {
  return (
    <>
      <Amounts>
        <Amount
          name="Sittings"
          detail={`${formatCount(sittings.left, 'sitting')} in ${formatCount(sittings.count, 'package')}`}
          amount={sittings.worth}
        />
        <Amount
          name="Wallets"
          detail={`${formatRupees(wallets.left)} with the bonus, in ${formatCount(wallets.count, 'wallet')}`}
          amount={wallets.worth}
        />
        <Amount isTotal name="Owed" amount={owed} />
      </Amounts>
      <Amounts>
        <Amount
          name={`Of that, ending within ${EXPIRING_DAYS} days`}
          detail={formatCount(expiring.count, 'package')}
          amount={expiring.worth}
        />
        <Amount
          name="Expired unused, and not counted"
          detail={formatCount(expired.count, 'package')}
          amount={expired.worth}
        />
      </Amounts>
      <Muted>{formatCount(memberships, 'active membership')}</Muted>
    </>
  );
}

export function Owed({ salonId }: { salonId: number }): ReactNode {
  const query = useQuery({ ...apiQuery(getPackagesOwed, { params: { id: salonId } }), staleTime: 0 });
  return (
    <Section title="What you owe" text="What clients have paid for and not yet had.">
      <Loaded query={query}>{(owed) => <Figures {...owed} />}</Loaded>
    </Section>
  );
}

function HeldRow({ held }: { held: ClientPackage }): ReactNode {
  return (
    <Row>
      <RowDetails>
        <div>
          <TextLink to={paths.ownerClient(held.client.id)}>{held.client.name}</TextLink>
        </div>
        <Muted>
          {held.name} · {describeLastDay(held.expires_on)}
        </Muted>
      </RowDetails>
      <p>
        <strong>{describeLeft(held)}</strong>{' '}
        {held.kind !== 'membership' && <Muted as="span">· paid {formatRupees(held.worth)} for that</Muted>}
      </p>
    </Row>
  );
}

export function Holders({ salonId }: { salonId: number }): ReactNode {
  const { choice, set, page } = useFilters();
  const view = choice('only', VIEWS);
  const query = useQuery({
    ...apiQuery(listHeldPackages, {
      params: { id: salonId },
      query: { page, only: view === 'active' ? undefined : view },
    }),
    staleTime: 0,
  });
  return (
    <Stack $gap={12}>
      <CardTitle>Who holds them</CardTitle>
      <Chips role="group" aria-label="Which packages">
        {VIEWS.map((each) => (
          <Chip key={each} selected={each === view} onClick={() => set({ only: each })}>
            {VIEW_NAMES[each]}
          </Chip>
        ))}
      </Chips>
      <PagedList
        label="Clients' packages"
        query={query}
        empty={<EmptyState title="No client holds such a package" />}
      >
        {(held) => <HeldRow held={held} />}
      </PagedList>
    </Stack>
  );
}
