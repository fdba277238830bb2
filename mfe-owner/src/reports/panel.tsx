import { Card, CardTitle, color, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  margin-bottom: 8px;
`;

/** A large figure in `strong`, followed by the words that explain it. */
export const Headline = styled.p`
  color: ${color.muted};
  font-size: ${text.small};

  strong {
    margin-right: 4px;
    color: ${color.ink};
    font-size: ${text.h3};
  }
`;

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

interface PanelProps {
  title: string;
  /** A link or a filter, beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, action, children }: PanelProps): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <Head>
        <CardTitle>{title}</CardTitle>
        {action}
      </Head>
      {children}
    </Card>
  );
}
