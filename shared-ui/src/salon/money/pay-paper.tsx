import { formatPaise, type MemberPay, type PayStatement } from '@nikhaar/contract';
import { formatDate, formatDay, formatRupees } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Figures, Halves, Sheet } from './paper-styles';
import { PayLists } from './pay-lists';
import { methodName } from './payment-names';
import { Printable } from './printable';

const Signatures = styled(Halves)`
  && {
    padding-top: 3em;
  }
`;

interface Part {
  name: string;
  detail?: string;
  amount: number;
}

/** They add up to `to_pay`. */
function partsOf(pay: MemberPay): Part[] {
  const { commission_paise, services_paise, products_paise, tips, tips_given, tips_owed } = pay;
  const sold = `${formatPaise(services_paise)} of services and ${formatPaise(products_paise)} of products`;
  const elsewhere = tips_owed - tips + tips_given;
  const occasional = [
    { name: 'Advances left from an earlier month', amount: -pay.brought_forward },
    { name: 'Not covered, and taken off a later month', amount: pay.carried },
    { name: 'Tips', amount: tips },
    { name: 'Tips handed out', amount: -tips_given },
    { name: elsewhere > 0 ? 'Tips from other months' : 'Tips settled in other months', amount: elsewhere },
  ];
  return [
    { name: 'Salary', amount: pay.salary },
    {
      name: 'Commission',
      detail: `${formatPaise(commission_paise)} on ${sold}`,
      amount: Math.round(commission_paise / 100),
    },
    { name: 'Salary advances', amount: -pay.advances },
    ...occasional.filter(({ amount }) => amount !== 0),
  ];
}

function PaySheet({ statement, isWide }: { statement: PayStatement; isWide: boolean }): ReactNode {
  const { salon_name, name, month, paid, to_pay } = statement;
  return (
    <Sheet>
      <Halves $wide={isWide}>
        <h2>{salon_name}</h2>
        <p>
          <strong>
            Pay statement of {name} for {formatDay(`${month}-01`, 'MMM yyyy')}
          </strong>
          <small>
            {paid
              ? `Paid on ${formatDate(paid.at)} · ${methodName(paid.method)}`
              : 'Not paid yet, so it can still change'}
          </small>
        </p>
      </Halves>
      <Figures>
        {partsOf(statement).map((part) => (
          <div key={part.name}>
            <dt>
              {part.name}
              {part.detail && <small>{part.detail}</small>}
            </dt>
            {/* Minus zero would be written with its sign. */}
            <dd>{formatRupees(part.amount || 0)}</dd>
          </div>
        ))}
        <div data-strong>
          <dt>{paid ? 'Paid' : 'To pay'}</dt>
          <dd>{formatRupees(to_pay)}</dd>
        </div>
      </Figures>
      {isWide && (
        <Signatures $wide>
          <small>For {salon_name}</small>
          <small>Received by {name}</small>
        </Signatures>
      )}
      <PayLists statement={statement} isWide={isWide} />
    </Sheet>
  );
}

/** A member's month, as the owner and the member both read and print it. `children` are more buttons. */
export function PayPaper({
  statement,
  children,
}: {
  statement: PayStatement;
  children?: ReactNode;
}): ReactNode {
  return (
    <Printable
      name="Pay statement"
      isA4Only
      render={(isWide) => <PaySheet statement={statement} isWide={isWide} />}
    >
      {children}
    </Printable>
  );
}
