import { type Account, formatDate, formatRupees } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Notice } from '../../feedback/notice';

const Lines = styled.ul`
  display: grid;
  gap: 6px;
  margin-top: 4px;

  code {
    white-space: nowrap;
  }
`;

/** Names the credit and the gift cards that would go with a closed account. */
export function MoneyWarning({ account: { credit, gift_cards } }: { account: Account }): ReactNode {
  if (credit.length + gift_cards.length === 0) return null;
  return (
    <Notice kind="warning" title="You still have money to spend">
      <Lines>
        {credit.map(({ salon_id, salon_name, amount }) => (
          <li key={salon_id}>
            <strong>{formatRupees(amount)} of referral credit</strong> at {salon_name} will be lost.
          </li>
        ))}
        {gift_cards.map(({ code, salon_name, balance, expires_at }) => (
          <li key={code}>
            <strong>A gift card with {formatRupees(balance)}</strong> at {salon_name} will leave your profile.
            Note its code, <code>{code}</code>, to use it until {formatDate(expires_at)}.
          </li>
        ))}
      </Lines>
    </Notice>
  );
}
