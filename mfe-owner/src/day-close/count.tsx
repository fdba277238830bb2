import { Card, color, formatRupees, Muted, TextField } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { Calculator, Check, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { describeDifference } from '../day-book/book';
import { Options } from '../day-book/options';
import { Strip } from '../day-book/strip';
import { HeadButton, Headed } from '../kit/headed';
import { LeaveGuard } from '../kit/leave-guard';
import { Pair } from '../kit/money-fields';
import { NO_NOTES, NotesDialog } from './notes-dialog';
import type { ClosingForm } from './use-closing';

const REASONS = ['Wrong change', 'Missed entry', 'Other'].map((label) => ({ value: label, label }));

const MoneyField = styled(TextField)`
  input {
    min-height: 56px;
    padding-inline: 12px;
    font-size: min(24px, 6vw);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  input[readonly] {
    border-color: transparent;
    background: ${color.sand};
  }

  input::placeholder {
    font-weight: 400;
  }
`;

export function Difference({ amount }: { amount: number }): ReactNode {
  return amount === 0 ? (
    <Strip $tone="success">
      <Check size={18} />
      <span>
        <strong>The cash matches</strong>
      </span>
    </Strip>
  ) : (
    <Strip $tone="error">
      <TriangleAlert size={18} />
      <span>
        <strong>Difference</strong>
      </span>{' '}
      <strong>{describeDifference(amount)}</strong>
    </Strip>
  );
}

interface CountProps {
  step: number;
  expected: number;
  closing: ClosingForm;
}

export function Count({ step, expected, closing }: CountProps): ReactNode {
  const { form, id, counted, difference, left } = closing;
  const [notes, setNotes] = useState(NO_NOTES);
  const [isCounting, setCounting] = useState(false);
  const takenOut = (counted ?? 0) - (left ?? 0);

  const byNotes = (
    <HeadButton onClick={() => setCounting(true)}>
      <Calculator size={16} />
      Count by Notes
    </HeadButton>
  );
  return (
    <Headed step={step} title="Count the Cash" aside={byNotes}>
      <Card as="form" id={id} noValidate onSubmit={form.submit}>
        <Stack $gap={12}>
          <Pair>
            <MoneyField label="Expected" readOnly tabIndex={-1} value={formatRupees(expected)} />
            <MoneyField
              label="Counted"
              placeholder="₹"
              inputMode="numeric"
              autoComplete="off"
              {...form.field('counted_cash')}
            />
          </Pair>
          {difference !== undefined && (
            <div role="status">
              <Difference amount={difference} />
            </div>
          )}
          {Boolean(difference) && (
            <Options
              legend={
                <>
                  Reason <Muted as="span">(needed when there is a difference)</Muted>
                </>
              }
              options={REASONS}
              {...form.field('reason')}
            />
          )}
          <TextField label="Note (optional)" autoComplete="off" {...form.field('note')} />
          <TextField
            label="Leave in the drawer (₹)"
            placeholder="All of it"
            hint={
              takenOut > 0
                ? `The other ${formatRupees(takenOut)} is taken out.`
                : 'Enter less if some cash goes home or to the bank.'
            }
            inputMode="numeric"
            autoComplete="off"
            {...form.field('left_cash')}
          />
        </Stack>
      </Card>
      {(counted !== undefined || notes !== NO_NOTES) && !form.formState.isSubmitting && <LeaveGuard />}
      {isCounting && (
        <NotesDialog
          counts={notes}
          onChange={setNotes}
          onClose={() => setCounting(false)}
          onUse={(total) => {
            form.setValue('counted_cash', String(total), { shouldValidate: true });
            setCounting(false);
          }}
        />
      )}
    </Headed>
  );
}
