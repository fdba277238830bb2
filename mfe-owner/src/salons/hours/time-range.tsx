import { controlStyles } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Pair = styled.div`
  display: grid;
  flex: 0 1 320px;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 8px;
  min-width: 0;

  input {
    ${controlStyles}
    min-height: 44px;
    padding-inline: 10px 6px;
  }
`;

interface TimeRangeProps {
  /** The accessible names of the two times. */
  labels: [from: string, to: string];
  from: string;
  to: string;
  /** The id of the message that says what is wrong with the times. */
  errorId?: string;
  onChange: (from: string, to: string) => void;
}

export function TimeRange({ labels, from, to, errorId, onChange }: TimeRangeProps): ReactNode {
  const common = { type: 'time', 'aria-invalid': Boolean(errorId), 'aria-describedby': errorId };
  return (
    <Pair>
      <input
        {...common}
        aria-label={labels[0]}
        value={from}
        onChange={({ target }) => onChange(target.value, to)}
      />
      to
      <input
        {...common}
        aria-label={labels[1]}
        value={to}
        onChange={({ target }) => onChange(from, target.value)}
      />
    </Pair>
  );
}
