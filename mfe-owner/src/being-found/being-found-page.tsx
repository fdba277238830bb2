import { FOUND_PARAM, foundMark, getAddress, namedAddress, paths, type WayFound } from '@nikhaar/contract';
import { Notice, PageHeader } from '@nikhaar/shared-ui';
import { apiQuery, useFullAddress } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Narrow } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { AddressSection } from './address-section';
import { LinkToCopy } from './link-to-copy';
import { Poster } from './poster';
import { WaysFound } from './ways-found';

function BeingFound(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const query = useQuery(apiQuery(getAddress, { params: { id: salon.id } }));
  const fullAddress = useFullAddress();

  return (
    <>
      <PageHeader title="Get Found" subtitle={salon.name}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={query}>
        {(address) => {
          const linkFor = (way: WayFound): string => fullAddress(namedAddress(address.name, way));
          return (
            <Narrow key={salon.id + address.name}>
              {!salon.is_active && (
                <Notice kind="warning">Customers can open these links only while the salon is listed.</Notice>
              )}
              <AddressSection salon={salon} address={address} link={linkFor('link')} />
              <WaysFound salonId={salon.id} />
              <Section
                title="Instagram"
                text="On your profile, choose Edit profile, then Links, and add this one. It also works as a link sticker in a story."
              >
                <LinkToCopy label="Link for Instagram" link={linkFor('instagram')} />
              </Section>
              <Section
                title="Google"
                text="In your verified Business Profile, choose Booking, and add this link. It is longer than the others, because Google does not take short links."
              >
                <LinkToCopy
                  label="Link for Google"
                  link={fullAddress(
                    `${paths.salon(salon.id)}?${FOUND_PARAM}=${foundMark(salon.id, 'google')}`,
                  )}
                />
              </Section>
              <Poster salon={salon} link={linkFor('poster')} written={linkFor('link')} />
            </Narrow>
          );
        }}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Get Found" noindex />
      <SalonGate title="Get Found" purpose="share its address" ownersOnly>
        {(choice) => <BeingFound {...choice} />}
      </SalonGate>
    </>
  );
}
