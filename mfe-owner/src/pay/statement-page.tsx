import { getPayStatement, isApiError, monthPlus, type PayStatement, paths } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  ErrorState,
  IconButton,
  PageHeader,
  PageSpinner,
  TextLink,
} from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PageMeta, PayPaper } from '@nikhaar/shared-ui/salon';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowLeft, ChevronLeft, ChevronRight, Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { EntryDialog } from '../day-book/entry-dialog';
import { monthName, useMonth } from '../day-book/month-header';
import { Narrow } from '../kit/layout';
import { OwnersOnly } from '../salon-choice/owners-only';
import { MarkPaidDialog } from './mark-paid-dialog';
import { PaidTag } from './paid-tag';

function Statement({ statement }: { statement: PayStatement }): ReactNode {
  const { salon_id, staff_id, name, month, paid } = statement;
  const filters = useFilters();
  const { month: asked, current } = useMonth();
  const [dialog, setDialog] = useState<'advance' | 'paid'>();
  const close = (): void => setDialog(undefined);
  const step = (by: number) => (): void => filters.set({ month: monthPlus(asked, by) });
  const isSettled = asked === month;

  return (
    <Narrow $gap={0}>
      <div>
        <TextLink to={paths.teamPay({ salon: salon_id, month })}>
          <ArrowLeft />
          Staff Pay
        </TextLink>
      </div>
      <PageHeader
        title={name}
        subtitle={
          <>
            {monthName(month)} <PaidTag paid={paid} />
          </>
        }
      >
        <IconButton label="Previous month" onClick={step(-1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton label="Next month" disabled={asked > current} onClick={step(1)}>
          <ChevronRight />
        </IconButton>
        {statement.can_pay && (
          <Button disabled={!isSettled} onClick={() => setDialog('paid')}>
            <Lock />
            Mark Paid
          </Button>
        )}
      </PageHeader>
      <PayPaper statement={statement}>
        {month >= current && !paid && (
          <Button variant="outline" size="small" onClick={() => setDialog('advance')}>
            Give an Advance
          </Button>
        )}
      </PayPaper>
      {dialog === 'paid' && <MarkPaidDialog pay={statement} onClose={close} />}
      {dialog === 'advance' && (
        <EntryDialog
          title={`Advance for ${name}`}
          salonId={salon_id}
          memberId={staff_id}
          kinds={['salary_advance']}
          withBank
          onClose={close}
        />
      )}
    </Narrow>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const { month } = useMonth();
  const { data, error, refetch } = useQuery({
    ...apiQueryOrNull(getPayStatement, { params: { id }, query: { month } }),
    staleTime: 0,
    // The arrows stay, and keep the focus, while another month loads.
    placeholderData: keepPreviousData,
  });

  function content(): ReactNode {
    if (data) return <Statement statement={data} />;
    if (isApiError(error, 403)) {
      return (
        <>
          <PageHeader title="Staff Pay" />
          <OwnersOnly />
        </>
      );
    }
    if (data === null || isApiError(error, 400)) {
      return (
        <EmptyState titleAs="h1" title="Team member not found" text="None of your salons has this member.">
          <ButtonLink to={paths.teamPay()}>Staff Pay</ButtonLink>
        </EmptyState>
      );
    }
    return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;
  }

  return (
    <>
      <PageMeta title={data ? `Pay of ${data.name}, ${monthName(data.month)}` : 'Pay Statement'} noindex />
      {content()}
    </>
  );
}
