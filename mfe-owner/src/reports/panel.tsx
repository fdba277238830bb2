import { Card, CardTitle, color, media, text } from '@nikhaar/shared-ui';
import { StatGrid } from '@nikhaar/shared-ui/dashboard';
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

/** Panels two abreast on a wide screen. */
export const Pairs = styled(Stack)`
  @media (min-width: 1100px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

// A year's takings can run to crores, which must fit half a phone's width.
export const Stats = styled(StatGrid)`
  ${media.phone} {
    strong {
      font-size: ${text.h3};
    }
  }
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
