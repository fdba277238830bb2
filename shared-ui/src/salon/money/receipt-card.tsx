// biome-ignore-all lint/suspicious/noArrayIndexKey: a receipt's lines have no ids, and never change
import type { Receipt } from '@nikhaar/contract';
import { Printer } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { Button } from '../../actions/button';
import { Notice } from '../../feedback/notice';
import { formatTime } from '../../format/clock';
import { formatDate } from '../../format/days';
import { Card } from '../../layout/card';
import { CardTitle, Eyebrow, Muted } from '../../layout/typography';
import { Amount, Amounts } from './amounts';
import { describeMovement } from './payment-names';

/** Leaves only the receipt on the paper. It has to outrank the styles of whatever page holds the receipt. */
const PrintAlone = createGlobalStyle`
  @media print {
    [data-printing='around'] > :not([data-printing]),
    [data-printing='paper'] button {
      display: none !important;
    }

    [data-printing='around'] {
      display: block !important;
      min-height: 0 !important;
      padding: 0 !important;
      background: none !important;
    }
  }
`;

const Paper = styled(Card)`
  display: grid;
  gap: 12px;
  overflow-wrap: anywhere;

  button {
    justify-self: start;
  }

  @media print {
    max-width: 120mm;
    margin: auto;
    box-shadow: none;
  }
`;

function print(paper: HTMLElement | null): void {
  for (let element = paper; element; element = element.parentElement) {
    const { dataset } = element;
    dataset.printing = element === paper ? 'paper' : 'around';
    window.addEventListener('afterprint', () => delete dataset.printing, { once: true });
  }
  window.print();
}

export function ReceiptCard({ receipt }: { receipt: Receipt }): ReactNode {
  const { number, salon, lines, discount, credit, total, payments, issued_at } = receipt;
  const ref = useRef<HTMLDivElement>(null);

  return (
    <Paper ref={ref} role="region" aria-label={`Receipt No. ${number}`}>
      <PrintAlone />
      <div>
        <Eyebrow>Receipt No. {number}</Eyebrow>
        <CardTitle>{salon.name}</CardTitle>
        <Muted>
          {salon.address} · {salon.phone}
        </Muted>
        <Muted>
          For {receipt.client_name} · {formatDate(issued_at)}, {formatTime(issued_at)} IST
        </Muted>
      </div>
      {receipt.void && <Notice kind="warning">Void: the salon undid this completion.</Notice>}
      <Amounts>
        {lines.map(({ name, staff_name, price }, at) => (
          <Amount key={at} name={name} detail={`With ${staff_name}`} amount={price} />
        ))}
        {discount > 0 && <Amount name="Discount" amount={-discount} />}
        {credit > 0 && <Amount name="Referral credit" amount={-credit} />}
        <Amount isTotal name="Total, tax included" amount={total} />
      </Amounts>
      {payments.length > 0 && (
        <Amounts>
          {payments.map((payment, at) => (
            <Amount key={at} name={describeMovement(payment)} amount={payment.amount} />
          ))}
        </Amounts>
      )}
      <Button variant="outline" size="small" onClick={() => print(ref.current)}>
        <Printer />
        Print Receipt
      </Button>
    </Paper>
  );
}
