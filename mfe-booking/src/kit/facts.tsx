import { color, text, useT } from '@nikhaar/shared-ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const Facts = styled.ul`
  display: grid;
  gap: 8px;
  font-size: ${text.control};
`;

const IconRow = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px;
  white-space: pre-line;

  > svg {
    margin-top: 3px;
    color: ${color.rani};
  }
`;

const PriceRow = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 16px;

  small {
    color: ${color.muted};
    font-size: ${text.small};
    white-space: nowrap;
  }
`;

const TotalRow = styled.p`
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-weight: 600;

  span:last-child {
    font-size: ${text.h3};
  }
`;

export const Rule = styled.hr`
  margin-block: 16px;
  border: 0;
  border-top: 1px solid ${color.line};
`;

export function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <IconRow>
      <Icon size={17} />
      <span>{children}</span>
    </IconRow>
  );
}

interface Priced {
  name: string;
  duration: number;
  price: number;
  price_from: boolean;
}

export function PriceList({ items }: { items: readonly Priced[] }): ReactNode {
  const t = useT();
  return (
    <Facts>
      {items.map(({ name, duration, price, price_from }, position) => (
        <PriceRow key={position}>
          <span>
            {name} <small>· {t.duration(duration)}</small>
          </span>
          {t.price(price, price_from)}
        </PriceRow>
      ))}
    </Facts>
  );
}

export function Total({
  label,
  amount,
  isFrom,
}: {
  label?: string;
  amount: number;
  isFrom: boolean;
}): ReactNode {
  const t = useT();
  return (
    <TotalRow>
      <span>{label ?? t('Total')}</span> <span>{t.price(amount, isFrom)}</span>
    </TotalRow>
  );
}
