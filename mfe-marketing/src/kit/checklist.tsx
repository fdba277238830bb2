import { color } from '@nikhaar/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const List = styled.ul`
  display: grid;
  align-content: start;
  gap: 12px;

  li {
    display: flex;
    gap: 12px;
  }

  svg {
    margin-top: 2px;
    color: var(--tick, ${color.rani});
  }
`;

export function Checklist({ items }: { items: readonly string[] }): ReactNode {
  return (
    <List>
      {items.map((item) => (
        <li key={item}>
          <Check size={20} />
          {item}
        </li>
      ))}
    </List>
  );
}
