import { type CreditNote, MONEY_METHODS } from '@nikhaar/contract';
import { Notice } from '@nikhaar/shared-ui';
import { Amount, Amounts, describeReturn } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';

/** Where a refund is about to go. */
export function RefundSplit({ parts }: { parts: CreditNote['returned'] }): ReactNode {
  if (parts.length === 0) return null;
  const isInMoney = parts.some(({ method }) => MONEY_METHODS.some((each) => each === method));
  return (
    <>
      <Amounts aria-live="polite">
        {parts.map(({ method, amount }) => (
          <Amount key={method} name={describeReturn(method)} amount={amount} />
        ))}
      </Amounts>
      {!isInMoney && <Notice kind="warning">Hand over no money: none of this goes back that way.</Notice>}
    </>
  );
}
