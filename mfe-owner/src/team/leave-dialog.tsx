import { createLeave, type Day, type Member } from '@nikhaar/contract';
import { TextField, useCallForm, useCreate } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../salons/parts/form-dialog';
import { Columns } from '../salons/parts/layout';
import { useChanged } from '../salons/parts/use-change';

interface LeaveDialogProps {
  member: Member;
  today: Day;
  onClose: () => void;
}

export function LeaveDialog({ member, today, onClose }: LeaveDialogProps): ReactNode {
  const changed = useChanged();
  const create = useCreate();
  const form = useCallForm(createLeave, {
    defaultValues: { first_day: today, last_day: today, note: '' },
    async onSubmit(body) {
      await create(createLeave, { params: { id: member.id }, body });
      await changed({ title: 'Leave added' });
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
    </FormDialog>
  );
}
