import { Card, color, Eyebrow, motion, shadow } from '@nikhaar/shared-ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const List = styled.ul`
  display: grid;
  gap: 16px;
`;

const Row = styled(Card)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 24px;
  overflow-wrap: anywhere;
  transition: box-shadow ${motion.quick};

  &:hover {
    box-shadow: ${shadow.raised};
  }

  div {
    display: grid;
    gap: 4px;
  }

  h3 + p {
    max-width: 76ch;
    color: ${color.muted};
  }

  svg {
    color: ${color.rani};
  }
`;

interface OutsideLink {
  label: string;
  title: string;
  summary?: string;
  url: string;
}

export function OutsideLinks({ links }: { links: OutsideLink[] }): ReactNode {
  return (
    <List>
      {links.map(({ label, title, summary, url }) => (
        <li key={label + title + url}>
          <Row as="a" href={url}>
            <div>
              <Eyebrow>{label}</Eyebrow>
              <h3>{title}</h3>
              {summary && <p>{summary}</p>}
            </div>
            <ArrowUpRight />
          </Row>
        </li>
      ))}
    </List>
  );
}
