import { formatPaise, stateTaxName, type Till } from '@nikhaar/contract';
import { color, formatRupees, radius, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Draft } from '../draft/draft';
import { type Sums, taxRows } from '../draft/sums';
import { tippedIn } from './tip-dialog';

const Frame = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 12px 16px;
  font-size: ${text.control};
  font-variant-numeric: tabular-nums;
`;

const Line = styled.p<{ $isOff?: boolean }>`
  display: flex;
  justify-content: space-between;
  gap: 16px;
  overflow-wrap: anywhere;
  ${({ $isOff }) => $isOff && `color: ${color.confirmed};`}

  > :last-child {
    flex: none;
  }
`;

const Taxes = styled.table`
  padding: 6px 10px;
  border-radius: ${radius.block};
  border-collapse: separate;
  background: ${color.ivory};
  color: ${color.muted};
  font-size: ${text.caption};
  text-align: end;

  th {
    font-weight: 400;
    text-align: inherit;
  }

  tr > :first-child {
    width: 55%;
    text-align: start;
  }
`;

function Sum({ name, amount }: { name: string; amount: number }): ReactNode {
  return (
    <Line $isOff={amount < 0}>
      <span>{name}</span>
      <span>
        {amount < 0 && '−'}
        {formatRupees(Math.abs(amount))}
      </span>
    </Line>
  );
}

export function Totals({ till, draft, sums }: { till: Till; draft: Draft; sums: Sums }): ReactNode {
  const { off, tip, buyer } = draft;
  const { wallet } = sums;
  const taxes = taxRows(till, draft.lines, sums);
  return (
    <Frame aria-label="Totals">
      {sums.discount + wallet.bonus > 0 && <Sum name="Items" amount={sums.items} />}
      {sums.discount > 0 && (
        <Sum
          name={off.discount_percent ? `Discount ${off.discount_percent}%` : 'Discount'}
          amount={-sums.discount}
        />
      )}
      {wallet.bonus > 0 && <Sum name="Wallet bonus" amount={-wallet.bonus} />}
      <Line>
        <strong>This bill{buyer && `, for ${buyer.name}`}</strong>
        <strong>{formatRupees(sums.total)}</strong>
      </Line>
      {till.gstin && taxes.length > 0 && (
        <Taxes>
          <thead>
            <tr>
              <th>GST included</th>
              <th>CGST</th>
              <th>{stateTaxName(till.gstin)}</th>
            </tr>
          </thead>
          <tbody>
            {taxes.map(({ rate, amount, half }) => (
              <tr key={rate}>
                <td>
                  {rate}% in {formatRupees(amount)}
                </td>
                <td>{formatPaise(half)}</td>
                <td>{formatPaise(half)}</td>
              </tr>
            ))}
          </tbody>
        </Taxes>
      )}
      {sums.advance > 0 && <Sum name="Advance" amount={-sums.advance} />}
      {wallet.amount > 0 && (
        <Sum
          name={wallet.bonus > 0 ? `Wallet (${formatRupees(wallet.amount)} with its bonus)` : 'Wallet'}
          amount={wallet.bonus - wallet.amount}
        />
      )}
      {tip.amount > 0 && <Sum name={`Tip for ${tippedIn(draft)}`} amount={tip.amount} />}
      {sums.oldDue > 0 && <Sum name="Old due" amount={sums.oldDue} />}
    </Frame>
  );
}
