import type { DayBook } from '@nikhaar/contract';
import { Card, color, formatCount, formatRupees, Muted } from '@nikhaar/shared-ui';
import { CreditCard, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { amountUnder, methodName } from '../day-book/book';
import { Pair } from '../kit/money-fields';

const METHODS = [
  { method: 'upi', icon: QrCode },
  { method: 'card', icon: CreditCard },
] as const;

const FROM_CLIENTS = [
  'payment',
  'gift_card_sale',
  'package_sale',
  'wallet_sale',
  'advance',
  'due_payment',
  'correction',
];

const Total = styled(Card)`
  align-self: stretch;
  padding: 12px 16px;

  svg {
    float: right;
  }

  > strong:last-of-type {
    display: block;
    font-size: min(24px, 6vw);
  }
`;

/** What the UPI app and the card machine should show as received on the day. */
export function Cashless({ book }: { book: DayBook }): ReactNode {
  const corrected = new Set(book.entries.map(({ corrects_id }) => corrects_id));
  return (
    <Pair>
      {METHODS.map(({ method, icon: Icon }) => {
        const tips = amountUnder(book, 'tip', method);
        const standing = book.entries.filter((entry) => entry.method === method && !corrected.has(entry.id));
        const received = standing.filter(({ amount, kind }) => amount > 0 && FROM_CLIENTS.includes(kind));
        const paidOut = book.headings.reduce((sum, heading) => sum - Math.min(heading[method], 0), 0);
        return (
          <Total key={method} role="group" aria-label={methodName(method)}>
            <Icon size={20} color={color.brass} />
            <strong>{methodName(method)}</strong>
            <strong>{formatRupees(book.by_method[method] + paidOut)}</strong>
            <Muted>{formatCount(received.length, 'payment')}</Muted>
            {tips > 0 && <Muted>Includes {formatRupees(tips)} tips</Muted>}
            {paidOut > 0 && <Muted>{formatRupees(paidOut)} was also paid out</Muted>}
          </Total>
        );
      })}
    </Pair>
  );
}
