import { createLeave, type Day, type Leave, type Member } from '@nikhaar/contract';
import { TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Columns } from '../kit/layout';
import { leaveQuestion } from './leave-question';

interface LeaveDialogProps {
  member: Member;
  /** The leave that the member has. */
  given: readonly Leave[];
  today: Day;
  onClose: () => void;
}

export function LeaveDialog({ member, given, today, onClose }: LeaveDialogProps): ReactNode {
  const write = useWrite();
  const [ask, dialog] = useQuestion();
  const form = useCallForm(createLeave, {
    defaultValues: { first_day: today, last_day: today, note: '' },
    async onSubmit(body) {
      const question = leaveQuestion(body, given, today);
      if (question && !(await ask(question))) return;
      await write(createLeave, { params: { id: member.id }, body });
      toastDone({ title: 'Leave added' });
      onClose();
    },
  });

  function keepLastDayAfterFirst(): void {
    const { first_day, last_day } = form.getValues();
    if (last_day < first_day) form.setValue('last_day', first_day);
  }

  return (
    <FormDialog title={`Leave for ${member.name}`} form={form} submitLabel="Save Leave" onClose={onClose}>
      <Columns>
        <TextField
          label="First day"
          type="date"
          min={today}
          {...form.field('first_day')}
          onBlur={keepLastDayAfterFirst}
        />
        <TextField label="Last day" type="date" min={today} {...form.field('last_day')} />
      </Columns>
      <TextField label="Note (optional)" hint="Customers do not see this." {...form.field('note')} />
      {dialog}
    </FormDialog>
  );
}
