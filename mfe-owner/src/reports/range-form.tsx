import { type Day, type ReportRange, rangeFault } from '@nikhaar/contract';
import { Button, FieldError, media, SelectField, TextField } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { usualPeriods } from './periods';

const Form = styled.form`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 12px;

  > p {
    flex-basis: 100%;
  }

  ${media.phone} {
    > div {
      flex: 1 1 40%;
    }

    > div:first-child {
      flex-basis: 100%;
    }
  }
`;

interface RangeFormProps {
  range: ReportRange;
  today: Day;
  onChange: (range: { from: Day; to: Day }) => void;
}

/** A usual period applies at once. Typed dates wait for Apply, since a half-typed year is a date too. */
export function RangeForm({ range, today, onChange }: RangeFormProps): ReactNode {
  const [typed, setTyped] = useState<{ from: Day; to: Day }>();
  const { from, to } = typed ?? range;
  const [fault, setFault] = useState<string>();
  const periods = usualPeriods(today);

  function apply(next: { from: Day; to: Day }): void {
    const wrong = rangeFault(next);
    setFault(wrong);
    if (wrong) return;
    setTyped(undefined);
    onChange({ from: next.from, to: next.to });
  }

  const dateField = { type: 'date', required: true, min: '2000-01-01', max: '2199-12-31' };
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        apply({ from, to });
      }}
    >
      <SelectField
        label="Period"
        value={periods.find((period) => period.from === from && period.to === to)?.label ?? ''}
        onChange={({ target }) => apply(periods.find((period) => period.label === target.value) ?? range)}
      >
        {periods.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
        <option value="" disabled>
          Chosen dates
        </option>
      </SelectField>
      <TextField
        label="From"
        {...dateField}
        value={from}
        onChange={({ target }) => setTyped({ from: target.value, to })}
      />
      <TextField
        label="To"
        {...dateField}
        value={to}
        onChange={({ target }) => setTyped({ from, to: target.value })}
      />
      {typed && <Button type="submit">Apply</Button>}
      {fault && <FieldError>{fault}</FieldError>}
    </Form>
  );
}
