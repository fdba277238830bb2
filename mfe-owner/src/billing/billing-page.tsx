import { type Billing, getBilling, type Salon } from '@nikhaar/contract';
import { Muted, PageHeader } from '@nikhaar/shared-ui';
import { PremiumInvoiceLine, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Entry } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { OpenPremiumInvoice } from './open-premium-invoice';
import { PlanCards } from './plan-cards';

function PlansAndInvoices({ salon, billing }: { salon: Salon; billing: Billing }): ReactNode {
  const open = billing.invoices.find(({ status }) => status === 'open');
  return (
    <Stack>
      {open && <OpenPremiumInvoice invoice={open} upiId={billing.operator_upi_id} />}
      <PlanCards salon={salon} billing={billing} />
      <Section title="Invoices">
        {billing.invoices.length === 0 ? (
          <Muted>No invoices yet.</Muted>
        ) : (
          <ul>
            {billing.invoices.map((invoice) => (
              <Entry key={invoice.id}>
                <PremiumInvoiceLine invoice={invoice} />
              </Entry>
            ))}
          </ul>
        )}
      </Section>
    </Stack>
  );
}

function BillingOfSalon({ choice }: { choice: SalonChoice }): ReactNode {
  const { salon } = choice;
  const query = useQuery({ ...apiQuery(getBilling, { params: { id: salon.id } }), ...LIVE });
  return (
    <>
      <PageHeader title="Billing" subtitle={`The plan and invoices of ${salon.name}`}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={query}>
        {(billing) => <PlansAndInvoices key={salon.id} salon={salon} billing={billing} />}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Billing" noindex />
      <SalonGate title="Billing" purpose="choose a plan" ownersOnly>
        {(choice) => <BillingOfSalon choice={choice} />}
      </SalonGate>
    </>
  );
}
