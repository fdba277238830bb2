import { getSale, isApiError, paths, type Sale } from '@nikhaar/contract';
import {
  BackLink,
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  formatDate,
  formatRupees,
  Muted,
  media,
  Notice,
  PageHeader,
  PageSpinner,
  TextLink,
} from '@nikhaar/shared-ui';
import { Inline, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { CreditNotePapers, documentName, PageMeta, SalePaper } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router';
import { styled } from 'styled-components';
import { ChangeDue } from '../kit/change-due';
import { Section } from '../kit/section';
import { DuePanel } from './due-panel';
import type { JustBilled } from './just-billed';
import { PaymentList } from './payment-list';
import { SaleActions } from './sale-actions';

/** On a phone the papers stand between what there is to do and what has been done. */
const Layout = styled(Stack)`
  ${media.desktop} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    grid-template-rows: auto 1fr;
    grid-template-areas: 'papers actions' 'papers record';

    > :nth-child(1) {
      grid-area: actions;
    }

    > :nth-child(2) {
      grid-area: papers;
    }
  }
`;

const Links = styled(Inline)`
  column-gap: 20px;

  a {
    min-height: 44px;
  }
`;

function Billed({ sale, cash, wasSaved }: JustBilled & { sale: Sale }): ReactNode {
  return (
    <Card>
      <Stack>
        <Notice
          kind={wasSaved ? 'warning' : 'success'}
          title={wasSaved ? 'This was billed already' : 'Bill saved'}
        >
          {wasSaved &&
            'This is the earlier try: items and payments that you changed since are not on it. Bill the rest separately, or undo this. '}
          {sale.dues_paid > 0 && `An old due of ${formatRupees(sale.dues_paid)} was collected with it.`}
        </Notice>
        {cash > 0 && <ChangeDue cash={cash} />}
      </Stack>
    </Card>
  );
}

function SaleView({ sale }: { sale: Sale }): ReactNode {
  const billed: JustBilled | undefined = useLocation().state?.billed;
  const salon = sale.salon_id;

  return (
    <>
      <BackLink to={paths.sales({ salon })}>All sales</BackLink>
      <PageHeader
        title={documentName(sale)}
        subtitle={[sale.client_name, sale.sold_by && `Billed by ${sale.sold_by}`].filter(Boolean).join(' · ')}
      >
        <ButtonLink to={paths.newSale({ salon })}>
          <Plus />
          New Sale
        </ButtonLink>
        {sale.appointment_ids.length === 1 && !sale.voided_at && (
          <ButtonLink
            variant="outline"
            to={`${paths.ownerVisit(sale.appointment_ids[0] as number)}?repeat=1`}
          >
            <Repeat />
            Book Next Visit
          </ButtonLink>
        )}
        <ButtonLink variant="outline" to={paths.diary({ salon })}>
          <CalendarDays />
          Diary
        </ButtonLink>
      </PageHeader>
      <Layout>
        <Stack>
          {billed && !sale.voided_at && sale.credit_notes.length === 0 && <Billed sale={sale} {...billed} />}
          {sale.client_id && (
            <DuePanel salonId={salon} clientId={sale.client_id} saleId={sale.id} due={sale.due} />
          )}
          <SaleActions sale={sale} />
          {sale.gift_cards.length > 0 && (
            <Section title="Gift cards sold" text="Open a card to print, send or refund it.">
              {sale.gift_cards.map(({ id, code, expires_at }) => (
                <div key={id}>
                  <TextLink to={paths.ownerGiftCard(id)}>{code}</TextLink>
                  <Muted>Valid until {formatDate(expires_at)}</Muted>
                </div>
              ))}
            </Section>
          )}
        </Stack>
        <Stack>
          <SalePaper sale={sale} />
          <CreditNotePapers sale={sale} />
        </Stack>
        <Stack>
          <PaymentList payments={sale.payments} />
          <Links>
            {sale.client_id && <TextLink to={paths.ownerClient(sale.client_id)}>Client's page</TextLink>}
            {sale.appointment_ids.map((id) => (
              <TextLink key={id} to={paths.ownerVisit(id)}>
                Appointment #{id}
              </TextLink>
            ))}
          </Links>
        </Stack>
      </Layout>
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const {
    data: sale,
    error,
    refetch,
  } = useQuery({ ...apiQueryOrNull(getSale, { params: { id } }), ...LIVE });

  function content(): ReactNode {
    if (sale === null || isApiError(error, 400)) {
      return (
        <EmptyState titleAs="h1" title="Sale not found" text="None of your salons made this sale.">
          <ButtonLink to={paths.sales()}>All Sales</ButtonLink>
        </EmptyState>
      );
    }
    if (!sale) return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;
    return <SaleView key={sale.id} sale={sale} />;
  }

  return (
    <>
      <PageMeta title={sale ? documentName(sale) : 'Sale'} noindex />
      {content()}
    </>
  );
}
