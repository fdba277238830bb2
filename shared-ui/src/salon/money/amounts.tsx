import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatRupees } from '../../format/money';
import { color, text } from '../../theme/tokens';

export const Amounts = styled.dl`
  display: grid;
  gap: 8px;
  padding-top: 12px;
  border-top: 1px solid ${color.line};
`;

const Line = styled.div<{ $total?: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 16px;
  overflow-wrap: anywhere;
  font-variant-numeric: tabular-nums;
  ${({ $total }) => $total && `font-size: ${text.lead}; font-weight: 700;`}

  small {
    display: block;
    color: ${color.muted};
    font-size: ${text.caption};
  }
`;

interface AmountProps {
  name: string;
  detail?: string;
  amount: number;
  isTotal?: boolean;
}

/** One line of `Amounts`. */
export function Amount({ name, detail, amount, isTotal }: AmountProps): ReactNode {
  return (
    <Line $total={isTotal}>
      <dt>
        {name}
        {detail && <small>{detail}</small>}
      </dt>
      <dd>{formatRupees(amount)}</dd>
    </Line>
  );
}
