import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { text } from '../theme/tokens';
import { Muted } from './typography';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 12px 24px;
  margin-bottom: 24px;

  > * {
    min-width: 0;
  }

  h1 {
    font-size: ${text.h2};
    line-height: 1.2;
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  max-width: 100%;
`;

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  /** Buttons and filters, shown beside the title. */
  children?: ReactNode;
}

export function PageHeader({ title, subtitle, children }: PageHeaderProps): ReactNode {
  return (
    <Row>
      <div>
        <h1>{title}</h1>
        {subtitle && <Muted>{subtitle}</Muted>}
      </div>
      {children && <Actions>{children}</Actions>}
    </Row>
  );
}
