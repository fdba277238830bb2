import { type Discounted, formatRupees, percent } from '@nikhaar/contract';
import { SelectField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Pair, RupeesField } from '../../kit/money-fields';
import { read, readRupees } from '../../kit/typed-money';

export interface TypedDiscount {
  text: string;
  unit: '₹' | '%';
}

export function typedDiscount({ discount, discount_percent }: Discounted): TypedDiscount {
  return { text: String(discount || discount_percent || ''), unit: discount_percent ? '%' : '₹' };
}

/** `most` is the amount that it is taken off. */
export function readDiscount(
  { text, unit }: TypedDiscount,
  most: number,
): { off: Discounted; error?: string } {
  if (text.trim() === '') return { off: {} };
  if (unit === '%') {
    const { value, error } = read(percent('Discount'), text);
    return { off: { discount_percent: value }, error };
  }
  const { value, error } = readRupees(text, 'Discount');
  return {
    off: { discount: value },
    error: error ?? (value > most ? `At most ${formatRupees(most)}` : undefined),
  };
}

interface DiscountFieldProps {
  typed: TypedDiscount;
  error: string | undefined;
  isFirst?: boolean;
  onChange: (typed: TypedDiscount) => void;
}

/** Typing a per cent sign chooses that unit. */
export function DiscountField({ typed, error, isFirst, onChange }: DiscountFieldProps): ReactNode {
  return (
    <Pair>
      <RupeesField
        label="Discount"
        inputMode="decimal"
        placeholder="0"
        data-first={isFirst}
        value={typed.text}
        error={error}
        onChange={({ target: { value } }) =>
          onChange({ text: value, unit: value.includes('%') ? '%' : typed.unit })
        }
      />
      <SelectField
        label="Discount in"
        value={typed.unit}
        onChange={({ target }) => onChange({ ...typed, unit: target.value === '%' ? '%' : '₹' })}
      >
        <option value="₹">Rupees (₹)</option>
        <option value="%">Per cent (%)</option>
      </SelectField>
    </Pair>
  );
}
