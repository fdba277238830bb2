import { MONEY_METHODS, type MoneyMethod } from '@nikhaar/contract';
import { Button, IconButton, SelectField, TextField } from '@nikhaar/shared-ui';
import type { CallForm } from '@nikhaar/shared-ui/data';
import { Split, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { Row } from '../kit/layout';
import { METHOD_OPTIONS, Pair } from './parts';
import type { CheckoutValues } from './sums';

/** The parts of a bill that are paid in another way than `main`. */
export function SplitFields({
  form,
  main,
}: {
  form: CallForm<CheckoutValues>;
  main: MoneyMethod;
}): ReactNode {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'payments' });
  const next = MONEY_METHODS.filter((method) => method !== main)[fields.length];
  return (
    <>
      {fields.map(({ id }, at) => (
        <Pair key={id}>
          <SelectField label="Part paid by" {...form.field(`payments.${at}.method`)}>
            {METHOD_OPTIONS}
          </SelectField>
          <TextField label="Amount (₹)" inputMode="numeric" {...form.field(`payments.${at}.amount`)} />
          <IconButton label="Remove this part" onClick={() => remove(at)}>
            <X />
          </IconButton>
        </Pair>
      ))}
      {next && (
        <Row>
          <Button
            variant="outline"
            size="small"
            onClick={() =>
              append({ method: next, amount: '' }, { focusName: `payments.${fields.length}.amount` })
            }
          >
            <Split />
            Split Payment
          </Button>
        </Row>
      )}
    </>
  );
}
