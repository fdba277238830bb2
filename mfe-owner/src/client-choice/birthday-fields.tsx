import { formatDay } from '@nikhaar/contract';
import { SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Legend } from '../kit/layout';

const Parts = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
`;

const upTo = (last: number): string[] =>
  Array.from({ length: last }, (_, at) => String(at + 1).padStart(2, '0'));

interface BirthdayFieldsProps {
  /** `MM-DD`, either half of which may still be missing, or empty. */
  value: string;
  hasError: boolean;
  onChange: (value: string) => void;
  /** The field for the year. */
  children: ReactNode;
}

export function BirthdayFields({ value, hasError, onChange, children }: BirthdayFieldsProps): ReactNode {
  const [month = '', day = ''] = value.split('-');
  const change = (...parts: [month: string, day: string]): void =>
    onChange(parts.some(Boolean) ? parts.join('-') : '');
  const dayError = day ? 'That month is shorter' : 'Choose the day';
  return (
    <fieldset>
      <Legend>Birthday (optional)</Legend>
      <Parts>
        <SelectField
          label="Day"
          value={day}
          error={hasError && (month || !day) ? dayError : undefined}
          onChange={({ target }) => change(month, target.value)}
        >
          <option value="">–</option>
          {upTo(31).map((each) => (
            <option key={each} value={each}>
              {Number(each)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Month"
          value={month}
          error={hasError && !month ? 'Choose the month' : undefined}
          onChange={({ target }) => change(target.value, day)}
        >
          <option value="">–</option>
          {upTo(12).map((each) => (
            <option key={each} value={each}>
              {formatDay(`2000-${each}-01`, 'MMM')}
            </option>
          ))}
        </SelectField>
        {children}
      </Parts>
    </fieldset>
  );
}
