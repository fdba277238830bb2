import { type Billing, PREMIUM_RUPEES, requestInvoice, type Salon } from '@nikhaar/contract';
import { Button, color, formatDate, formatRupees, Muted, Tag } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { useSendsSms } from '@nikhaar/shared-ui/data';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Columns, Row } from '../kit/layout';
import { Section } from '../kit/section';

const FREE = [
  'Listing and online bookings',
  'Team, diary and clients',
  'The till, with products, stock and dues',
  'GST invoices, and files for your accountant',
  'Day close, expenses and the month',
  'E-mail reminders',
  'Import and export',
];
const premiumOf = (sendsSms: boolean): string[] => [
  'Everything in the Free Plan',
  ...(sendsSms ? ['SMS reminders'] : []),
  'Gift cards, sold at your own counter',
  'First place in Featured Salons, labelled as promoted',
];

const Feature = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
  padding-block: 3px;

  svg {
    margin-top: 3px;
    color: ${color.plum};
  }
`;

function Features({ names }: { names: string[] }): ReactNode {
  return (
    <ul>
      {names.map((name) => (
        <Feature key={name}>
          <Check size={18} />
          {name}
        </Feature>
      ))}
    </ul>
  );
}

function premiumNote({ premium, premium_until }: Billing): string {
  if (!premium_until) return 'You pay a month at a time. Nothing renews by itself.';
  return premium
    ? `Premium runs until ${formatDate(premium_until)}. Nothing renews by itself.`
    : `Premium ended on ${formatDate(premium_until)}. Your records are kept, and gift cards you sold still work.`;
}

export function PlanCards({ salon, billing }: { salon: Salon; billing: Billing }): ReactNode {
  const upgrade = useChange((write) => write(requestInvoice, { params: { id: salon.id } }), {
    done: { title: 'Your invoice is ready' },
  });
  const sendsSms = useSendsSms();
  const current = <Tag $tone="success">Current plan</Tag>;
  const mayAsk = salon.is_active && !billing.invoices.some(({ status }) => status === 'open');

  return (
    <Columns>
      <Section title="Free Plan" text={`${formatRupees(0)} per month`} action={!billing.premium && current}>
        <Features names={FREE} />
      </Section>
      <Section
        title="Premium Plan"
        text={`${formatRupees(PREMIUM_RUPEES)} per month`}
        action={billing.premium && current}
      >
        <Features names={premiumOf(sendsSms)} />
        <Muted>{premiumNote(billing)}</Muted>
        {!salon.is_active && <Muted>You can upgrade once this salon is listed.</Muted>}
        {mayAsk && (
          <Row>
            <Button busy={upgrade.isPending} onClick={() => upgrade.mutate()}>
              {billing.premium ? 'Add Another Month' : 'Upgrade to Premium'}
            </Button>
          </Row>
        )}
      </Section>
    </Columns>
  );
}
