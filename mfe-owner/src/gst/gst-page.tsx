import { getTaxSettings } from '@nikhaar/contract';
import { Muted, PageHeader } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Narrow } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { MonthSection } from './month-section';
import { Registration } from './registration';
import { ServiceRates } from './service-rates';

function Gst(choice: SalonChoice): ReactNode {
  const { id, name } = choice.salon;
  const query = useQuery({ ...apiQuery(getTaxSettings, { params: { id } }), staleTime: 0 });
  return (
    <>
      <PageHeader title="GST" subtitle={`How ${name} bills, and the files for your accountant`}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={query}>
        {(settings) => (
          <Narrow key={id}>
            <Registration salonId={id} settings={settings} />
            {settings.scheme === 'regular' && <ServiceRates salonId={id} settings={settings} />}
            <MonthSection salonId={id} />
            <Muted>
              No accountant has reviewed these bills, rates or files. Ask yours to check them before you file.
            </Muted>
          </Narrow>
        )}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="GST" noindex />
      <SalonGate title="GST" purpose="set up GST" ownersOnly>
        {(choice) => <Gst {...choice} />}
      </SalonGate>
    </>
  );
}
