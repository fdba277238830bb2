import { type Bill, getBill, type SaleDocument, type Visit } from '@nikhaar/contract';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { apiQuery, LIVE } from '../../data/api-query';
import { ErrorState } from '../../feedback/error-state';
import { useT } from '../../language/use-t';
import { Card } from '../../layout/card';
import { CardTitle } from '../../layout/typography';
import { Amount, Amounts } from './amounts';
import { CreditNotePapers } from './credit-note-paper';
import { describeMovement } from './payment-names';
import { SalePaper } from './sale-paper';

const Payments = styled(Card)`
  display: grid;
  gap: 12px;
`;

interface VisitBillProps {
  visit: Visit;
  /** The salon's buttons, under the payments. */
  actions?: (bill: Bill) => ReactNode;
  /** The salon's buttons on each document. */
  saleActions?: (sale: SaleDocument) => ReactNode;
}

/** A visit's bills, credit notes and payments, as both sides see them. */
export function VisitBill({ visit, actions, saleActions }: VisitBillProps): ReactNode {
  const t = useT();
  const query = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...LIVE });
  const { data: bill, error } = query;
  if (!bill)
    return error && <ErrorState title={t('The bill did not load')} error={error} onRetry={query.refetch} />;

  const buttons = actions?.(bill);
  return (
    <>
      {bill.sales.map((sale) => (
        <Fragment key={sale.id}>
          <SalePaper sale={sale}>{saleActions?.(sale)}</SalePaper>
          <CreditNotePapers sale={sale} />
        </Fragment>
      ))}
      {(bill.payments.length > 0 || buttons) && (
        <Payments role="region" aria-label={t('Payments')}>
          <CardTitle>{t('Payments')}</CardTitle>
          {bill.payments.length > 0 && (
            <Amounts>
              {bill.payments.map((payment) => (
                <Amount
                  key={payment.id}
                  name={describeMovement(payment, t)}
                  detail={t.dateTime(payment.created_at)}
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
