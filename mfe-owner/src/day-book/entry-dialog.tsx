import { addBookEntry, type EntryKind, EXPENSE_CATEGORIES, listMembers } from '@nikhaar/contract';
import { errorMessage, formatRupees, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { describeEntry, METHODS, methodName } from './book';
import { Options } from './options';

const KINDS: Record<EntryKind, { label: string; example: string; isForMember?: true; isCashOnly?: true }> = {
  expense: { label: 'Expense', example: 'What it was for' },
  cash_in: { label: 'Cash in', example: 'Change from the bank', isCashOnly: true },
  cash_out: { label: 'Cash out', example: 'Paid into the bank', isCashOnly: true },
  salary_advance: { label: 'Salary advance', example: '', isForMember: true },
  salary: { label: 'Salary', example: 'Which month it is for', isForMember: true },
  tip_payout: { label: 'Tips handed out', example: '', isForMember: true },
};

interface EntryDialogProps {
  title: string;
  salonId: number;
  kinds: readonly [EntryKind, ...EntryKind[]];
  /** Offers the bank, from which only an owner pays. */
  withBank?: boolean;
  /** Who gets it, when that is not a choice. */
  memberId?: number;
  onClose: () => void;
}

/** Writes money that no bill brought into the book that is open. */
export function EntryDialog({
  title,
  salonId,
  kinds,
  withBank,
  memberId,
  onClose,
}: EntryDialogProps): ReactNode {
  const write = useWrite();
  const params = { id: salonId };
  const team = useQuery(apiQuery(listMembers, { params }));
  const form = useCallForm(addBookEntry, {
    defaultValues: {
      kind: kinds[0],
      method: 'cash',
      amount: '',
      category: 'Other',
      staff_id: memberId ?? '',
      note: '',
    },
    async onSubmit({ category, staff_id, method, ...typed }): Promise<void> {
      const { isForMember, isCashOnly } = KINDS[typed.kind];
      if (isForMember && !staff_id)
        return form.setError('staff_id', { message: 'Choose who gets it' }, { shouldFocus: true });
      const body = {
        ...typed,
        method: isCashOnly ? 'cash' : method,
        category: typed.kind === 'expense' ? category : undefined,
        staff_id: isForMember ? staff_id : undefined,
      } as const;
      const entry = await write(addBookEntry, { params, body });
      toastDone({
        title: 'Recorded',
        text: `${describeEntry(entry)}: ${formatRupees(Math.abs(entry.amount))}`,
      });
      onClose();
    },
  });
  const kind = form.watch('kind');
  const { example, isForMember, isCashOnly } = KINDS[kind];
  // This runs after the dialog's own effect, which goes to the first chip.
  const { setFocus } = form;
  useEffect(() => setFocus('amount'), [setFocus]);

  return (
    <FormDialog title={title} form={form} submitLabel="Record" onClose={onClose}>
      <Options
        legend="What is it?"
        options={kinds.map((value) => ({ value, label: KINDS[value].label }))}
        {...form.field('kind')}
      />
      <TextField label="Amount (₹)" inputMode="numeric" autoComplete="off" {...form.field('amount')} />
      {kind === 'expense' && (
        <SelectField label="Category" {...form.field('category')}>
          {EXPENSE_CATEGORIES.map((category) => (
            <option key={category}>{category}</option>
          ))}
        </SelectField>
      )}
      {isForMember && !memberId && (
        <SelectField
          label="Team member"
          hint={team.error && errorMessage(team.error)}
          {...form.field('staff_id')}
        >
          <option value="">{team.isPending ? 'Loading…' : 'Choose…'}</option>
          {team.data?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {!isCashOnly && (
        <Options
          legend="Paid by"
          options={[...METHODS, ...(withBank ? ['bank'] : [])].map((value) => ({
            value,
            label: methodName(value),
          }))}
          {...form.field('method')}
        />
      )}
      <TextField label="Note (optional)" placeholder={example} autoComplete="off" {...form.field('note')} />
    </FormDialog>
  );
}
