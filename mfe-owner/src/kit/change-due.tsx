import { formatRupees, text } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Pair, RupeesField } from './money-fields';
import { readRupees } from './typed-money';

const Answer = styled.p`
  align-self: end;
  font-size: ${text.small};
  text-align: end;

  strong {
    display: block;
    font-size: ${text.h2};
    font-variant-numeric: tabular-nums;
  }
`;

/** Works out the change for a cash payment. What was handed over is not stored. */
export function ChangeDue({ cash }: { cash: number }): ReactNode {
  const [typed, setTyped] = useState('');
  const { value: given, error } = readRupees(typed);
  const words = given === 0 ? 'Cash to take' : given < cash ? 'Still to take' : 'Change to give';
  return (
    <Pair>
      <RupeesField
        label="Cash handed over (₹)"
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Answer aria-live="polite">
        {words} <strong>{formatRupees(Math.abs(given - cash))}</strong>
      </Answer>
    </Pair>
  );
}
