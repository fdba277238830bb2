import { type MemberPay, markMonthPaid, monthAt, monthPlus, PAY_METHODS, sumPay } from '@nikhaar/contract';
import { Checkbox, formatRupees, Muted, Notice } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { methodName } from '../day-book/book';
import { monthName } from '../day-book/month-header';
import { Options } from '../day-book/options';
import { RupeesField } from '../kit/money-fields';
import { readRupees } from '../kit/typed-money';

export function MarkPaidDialog({ pay, onClose }: { pay: MemberPay; onClose: () => void }): ReactNode {
  const { staff_id, name, month, tips_owed, salary_entered } = pay;
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(markMonthPaid, {
    defaultValues: { month, method: 'bank', salary: String(pay.salary), record: salary_entered === 0 },
    async onSubmit(typed): Promise<void> {
      const body = { ...typed, salary, expected_to_pay: to_pay };
      await write(markMonthPaid, { params: { id: staff_id }, body });
      toastDone({ title: 'Marked paid', text: `${name}: ${formatRupees(to_pay)}` });
      onClose();
    },
  });
  const salary = readRupees(form.watch('salary')).value;
  const { wages, carried, to_pay } = sumPay({ ...pay, salary });

  return (
    <FormDialog
      title={`Pay ${name} for ${monthName(month)}`}
      form={form}
      submitLabel={`${formatRupees(to_pay)} Paid`}
      onClose={onClose}
    >
      <RupeesField
        label="Salary for this month (₹)"
        hint="Change it for unpaid leave or a bonus."
        {...form.field('salary')}
      />
      <Amounts>
        <Amount name="Salary and commission" detail="After advances" amount={wages} />
        {tips_owed > 0 && (
          <Amount name="Tips" detail="Always entered in the day book as handed out" amount={tips_owed} />
        )}
        <Amount name="To pay" amount={to_pay} isTotal />
      </Amounts>
      {carried > 0 && (
        <Muted>{formatRupees(carried)} is not covered, and comes off the next unpaid month.</Muted>
      )}
      <Options
        legend="Paid by"
        options={PAY_METHODS.map((value) => ({ value, label: methodName(value) }))}
        {...form.field('method')}
      />
      <Checkbox
        label="Enter the salary in the day book"
        hint={
          salary_entered > 0
            ? `The day book already has ${formatRupees(salary_entered)} of salary for ${name}. Tick this only if that was for something else.`
            : 'Untick it if you have entered it already.'
        }
        {...form.field('record')}
      />
      <Notice kind="warning">
        This locks the statement for good.
        {month >= monthAt(Date.now()) &&
          ` What ${name} earns from now on goes to ${monthName(monthPlus(month, 1))}.`}
      </Notice>
    </FormDialog>
  );
}
