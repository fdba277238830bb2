import { type CallInput, closeDay, type DayBook, isApiError } from '@nikhaar/contract';
import { formatCount, formatDay, formatRupees } from '@nikhaar/shared-ui';
import { toastDone, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { type CallForm, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useId } from 'react';
import { describeDifference } from '../day-book/book';
import { typedRupees } from '../kit/typed-money';

export interface ClosingForm {
  form: CallForm<NonNullable<CallInput<typeof closeDay>['body']>>;
  /** Ties the pinned button to the form. */
  id: string;
  /** Each is undefined until the cash is counted. */
  counted?: number;
  difference?: number;
  left?: number;
  question: ReactNode;
}

/** The count, and the close that it ends in. `unsettled` visits do not stop a close, but are named before it. */
export function useClosing(salonId: number, book: DayBook, unsettled: number): ClosingForm {
  const write = useWrite({ refreshOnFailure: true });
  const [ask, question] = useQuestion();
  const { date, expected_cash } = book;

  const form: ClosingForm['form'] = useCallForm(closeDay, {
    defaultValues: { date, counted_cash: '', left_cash: '', reason: '', note: '' },
    async onSubmit(typed): Promise<void> {
      const counted = typedRupees(typed.counted_cash) ?? 0;
      const left = typedRupees(typed.left_cash) ?? counted;
      const difference = counted - expected_cash;
      const refuse = (name: 'reason' | 'left_cash', message: string): void =>
        form.setError(name, { message }, { shouldFocus: true });
      if (difference !== 0 && !typed.reason) return refuse('reason', 'Choose a reason for the difference');
      if (left > counted) return refuse('left_cash', 'You cannot leave more than you counted');

      const text = [
        `You counted ${formatRupees(counted)}${difference ? `, which is ${describeDifference(difference)}` : ''}, and ${formatRupees(left)} stays in the drawer.`,
        unsettled > 0 && `${formatCount(unsettled, 'appointment is', 'appointments are')} still to settle.`,
        book.unrecorded > 0 && `${formatRupees(book.unrecorded)} has no method recorded.`,
        "Later money goes to the next day's book, and only the owner can reopen a day.",
      ];
      const title = `Close ${formatDay(date)}?`;
      if (!(await ask({ title, text: text.filter(Boolean).join(' '), confirmLabel: 'Close Day' }))) return;

      const body = { ...typed, expected_cash, reason: difference ? typed.reason : null };
      try {
        await write(closeDay, { params: { id: salonId }, body });
      } catch (error) {
        if (!isApiError(error) || error.code !== 'book_changed') throw error;
        const message = 'Money moved while you were counting. Check the new expected cash, then close again.';
        return form.setError('root', { message });
      }
      toastDone({ title: 'Day closed', text: `${formatRupees(left)} stays in the drawer.` });
      window.scrollTo(0, 0);
    },
  });

  const counted = typedRupees(form.watch('counted_cash'));
  const left = typedRupees(form.watch('left_cash')) ?? counted;
  const difference = counted === undefined ? undefined : counted - expected_cash;
  return { form, id: useId(), counted, difference, left, question };
}
