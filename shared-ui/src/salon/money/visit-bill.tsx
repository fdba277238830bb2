import { type Bill, getBill, type Visit } from '@nikhaar/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { apiQuery, LIVE } from '../../data/api-query';
import { ErrorState } from '../../feedback/error-state';
import { formatDateTime } from '../../format/days';
import { Card } from '../../layout/card';
import { CardTitle } from '../../layout/typography';
import { Amount, Amounts } from './amounts';
import { describeMovement } from './payment-names';
import { ReceiptCard } from './receipt-card';

const Payments = styled(Card)`
  display: grid;
  gap: 12px;
`;

interface VisitBillProps {
  visit: Visit;
  /** The salon's buttons, under the payments. */
  actions?: (bill: Bill) => ReactNode;
}

/** A visit's receipts and payments, as both sides see them. */
export function VisitBill({ visit, actions }: VisitBillProps): ReactNode {
  const query = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...LIVE });
  const { data: bill, error } = query;
  if (!bill)
    return error && <ErrorState title="The bill did not load" error={error} onRetry={query.refetch} />;

  const buttons = actions?.(bill);
  return (
    <>
      {bill.receipts.map((receipt) => (
        <ReceiptCard key={receipt.number} receipt={receipt} />
      ))}
      {(bill.payments.length > 0 || buttons) && (
        <Payments role="region" aria-label="Payments">
          <CardTitle>Payments</CardTitle>
          {bill.payments.length > 0 && (
            <Amounts>
              {bill.payments.map((payment) => (
                <Amount
                  key={payment.id}
                  name={describeMovement(payment)}
                  detail={formatDateTime(payment.created_at)}
                  amount={payment.amount}
                />
              ))}
            </Amounts>
          )}
          {buttons}
        </Payments>
      )}
    </>
  );
}
