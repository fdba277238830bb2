import { Button, Card, color, formatCount, text } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { keyOfPlace } from './use-preview';

const STEP = 50;

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

/** A heading or a sentence, with its controls at the far end. */
export const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;

  > :first-child {
    flex: 1 1 8em;
    min-width: 0;
  }
`;

export const Folding = styled(Card).attrs({ as: 'details' })<{ open?: boolean }>`
  padding-block: 4px;

  > summary {
    padding-block: 10px;
    cursor: pointer;
  }

  &[open] {
    padding-bottom: 20px;
  }
`;

export const LineNumber = styled.span`
  color: ${color.muted};
  font-size: ${text.small};
  white-space: nowrap;
`;

const List = styled.ul`
  > li {
    border-top: 1px solid ${color.line};
    overflow-wrap: anywhere;
  }
`;

interface LineListProps<Item> {
  label: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

/** Renders the first few lines, since a file may have 20,000. */
export function LineList<Item extends { line: number; part?: number }>({
  label,
  items,
  children,
}: LineListProps<Item>): ReactNode {
  const [shown, setShown] = useState(STEP);
  return (
    <>
      <List aria-label={label}>
        {items.slice(0, shown).map((item) => (
          <li key={keyOfPlace(item)}>{children(item)}</li>
        ))}
      </List>
      {items.length > shown && (
        <Button variant="ghost" fullWidth onClick={() => setShown(shown + STEP)}>
          Show More ({formatCount(items.length - shown, 'line')} left)
        </Button>
      )}
    </>
  );
}
