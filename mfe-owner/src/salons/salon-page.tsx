import { formatAddress, listMySalons, paths, type Salon, type SalonTab } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  Card,
  EmptyState,
  media,
  PageHeader,
  type Tab,
  Tabs,
} from '@nikhaar/shared-ui';
import { ListingTag, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { Loaded } from '../kit/loaded';
import { OwnersOnly } from '../salon-choice/owners-only';
import { DetailsTab } from './details/details-tab';
import { HoursTab } from './hours/hours-tab';
import { ImagesTab } from './images/images-tab';
import { publicLinkLabel } from './listing-status';
import { SalonNotice } from './salon-notice';
import { BookingTab } from './settings/booking-tab';
import { ListingTab } from './settings/listing-tab';

const TABS: readonly (Tab<SalonTab> & { Panel: ComponentType<{ salon: Salon }> })[] = [
  { id: 'details', label: 'Salon Details', Panel: DetailsTab },
  { id: 'images', label: 'Images', Panel: ImagesTab },
  { id: 'hours', label: 'Hours', Panel: HoursTab },
  { id: 'booking', label: 'Booking', Panel: BookingTab },
  { id: 'listing', label: 'Listing', Panel: ListingTab },
];

/** Closer than usual, so that all five fit a phone. */
const CloseTabs = styled(Tabs<SalonTab>)`
  ${media.phone} {
    [role='tablist'] {
      justify-content: space-between;
      gap: 8px;
    }
  }
`;

function SalonManager({ salon }: { salon: Salon }): ReactNode {
  const [params, setParams] = useSearchParams();
  const selected = TABS.find(({ id }) => id === params.get('tab'))?.id ?? 'details';
  return (
    <>
      <PageHeader
        title={salon.name}
        subtitle={
          <>
            {formatAddress(salon)} <ListingTag salon={salon} />
          </>
        }
      >
        <ButtonLink variant="outline" to={paths.salon(salon.id)}>
          <Eye />
          {publicLinkLabel(salon)}
        </ButtonLink>
      </PageHeader>
      <CloseTabs
        label="Salon settings"
        tabs={TABS}
        selected={selected}
        onSelect={(tab) => setParams({ tab }, { replace: true, preventScrollReset: true })}
      >
        <Stack>
          {selected !== 'listing' && <SalonNotice salon={salon} />}
          {/* Every panel stays mounted, so that a look at another tab loses no typing and stops no upload. */}
          {TABS.map(({ id, Panel }) => (
            <div key={id} hidden={id !== selected}>
              <Panel salon={salon} />
            </div>
          ))}
        </Stack>
      </CloseTabs>
    </>
  );
}

export function Component(): ReactNode {
  const id = Number(useParams().id);
  const query = useQuery(apiQuery(listMySalons));
  const salon = query.data?.find((each) => each.id === id);

  function content(): ReactNode {
    if (salon) return salon.role === 'owner' ? <SalonManager key={id} salon={salon} /> : <OwnersOnly />;
    return (
      <Card>
        <EmptyState titleAs="h1" title="Salon not found" text="None of your salons is at this address.">
          <ButtonLink to={paths.ownerSalons}>View Your Salons</ButtonLink>
        </EmptyState>
      </Card>
    );
  }

  return (
    <>
      <PageMeta title={salon?.name ?? 'Salon'} noindex />
      <BackLink to={paths.ownerSalons}>Salons</BackLink>
      <Loaded query={query}>{content}</Loaded>
    </>
  );
}
