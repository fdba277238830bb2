import { Muted } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const Facts = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 12px 32px;
  overflow-wrap: anywhere;
  font-variant-numeric: tabular-nums;

  dd {
    font-weight: 600;
  }
`;

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Muted as="dt">{name}</Muted>
      <dd>{children}</dd>
    </div>
  );
}
