import { Card, CardTitle, color, Muted } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

const Line = styled.li`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px solid ${color.line};
  overflow-wrap: anywhere;

  > strong {
    flex: none;
  }
`;

interface AmountListProps {
  title: string;
  text?: string;
  empty: string;
  lines: { key: number | string; label: ReactNode; amount: ReactNode }[];
}

export function AmountList({ title, text, empty, lines }: AmountListProps): ReactNode {
  const titleId = useId();
  const note = lines.length > 0 ? text : empty;
  return (
    <Card as="section" aria-labelledby={titleId}>
      <CardTitle id={titleId}>{title}</CardTitle>
      {note && <Muted>{note}</Muted>}
      <ul>
        {lines.map(({ key, label, amount }) => (
          <Line key={key}>
            <div>{label}</div>
            <strong>{amount}</strong>
          </Line>
        ))}
      </ul>
    </Card>
  );
}
