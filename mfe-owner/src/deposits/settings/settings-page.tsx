import { getDepositSettings, listServices, paths } from '@nikhaar/contract';
import { BackLink, PageHeader } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Narrow } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { UpiSetting } from '../../kit/upi-setting';
import { SalonGate } from '../../salon-choice/salon-gate';
import { SalonPicker } from '../../salon-choice/salon-picker';
import type { SalonChoice } from '../../salon-choice/use-salon-choice';
import { RazorpaySetting } from './razorpay-setting';
import { RulesForm } from './rules-form';

const TITLE = 'Deposit Settings';

function Settings(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const params = { id: salon.id };
  const query = useQuery({ ...apiQuery(getDepositSettings, { params }), staleTime: 0 });
  const menu = useQuery(apiQuery(listServices, { params }));
  return (
    <>
      <BackLink to={paths.deposits(salon.id)}>Deposits</BackLink>
      <PageHeader title={TITLE} subtitle={`The money goes straight to ${salon.name}, and comes off the bill`}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={query}>
        {(settings) => (
          <Narrow key={salon.id}>
            <Loaded query={menu}>
              {(services) => <RulesForm salon={salon} settings={settings} menu={services} />}
            </Loaded>
            <UpiSetting salonId={salon.id} />
            {(settings.razorpay_offered || settings.razorpay) && (
              <RazorpaySetting salonId={salon.id} settings={settings} />
            )}
          </Narrow>
        )}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <SalonGate title={TITLE} purpose="ask for deposits" ownersOnly>
        {(choice) => <Settings {...choice} />}
      </SalonGate>
    </>
  );
}
