import { type Billing, getBilling, type PremiumInvoice, type Salon } from '@nikhaar/contract';
import { Button, Muted, PageHeader, VisuallyHidden } from '@nikhaar/shared-ui';
import { PremiumInvoiceLine, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Entry } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { OpenPremiumInvoice } from './open-premium-invoice';
import { PlanCards } from './plan-cards';
import { TaxInvoiceDialog } from './tax-invoice-dialog';

function PlansAndInvoices({ salon, billing }: { salon: Salon; billing: Billing }): ReactNode {
  const [shown, setShown] = useState<PremiumInvoice>();
  const open = billing.invoices.find(({ status }) => status === 'open');
  return (
    <Stack>
      {open && (
        <OpenPremiumInvoice invoice={open} upiId={billing.operator_upi_id} chargesGst={billing.charges_gst} />
      )}
      <PlanCards salon={salon} billing={billing} />
      <Section title="Invoices">
        {billing.invoices.length === 0 ? (
          <Muted>No invoices yet.</Muted>
        ) : (
          <ul>
            {billing.invoices.map((invoice) => (
              <Entry key={invoice.id}>
                <PremiumInvoiceLine invoice={invoice} />
                {invoice.tax_invoice && (
                  <Button variant="outline" size="small" onClick={() => setShown(invoice)}>
                    Tax Invoice <VisuallyHidden>{invoice.tax_invoice.number}</VisuallyHidden>
                  </Button>
                )}
              </Entry>
            ))}
          </ul>
        )}
      </Section>
      {shown?.tax_invoice && (
        <TaxInvoiceDialog invoice={shown} tax={shown.tax_invoice} onClose={() => setShown(undefined)} />
      )}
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
