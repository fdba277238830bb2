import {
  DEFAULT_DAY_HOURS,
  listExceptions,
  request,
  type Salon,
  setException,
  specialDayForm,
} from '@nikhaar/contract';
import { formatDay, formatHours, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Columns } from '../../kit/layout';

export function SpecialDayDialog({ salon, onClose }: { salon: Salon; onClose: () => void }): ReactNode {
  const write = useWrite();
  const [ask, dialog] = useQuestion();

  async function mayUse(date: string): Promise<boolean> {
    // Read afresh, since another tab or login may have added it.
    const days = await request(listExceptions, { params: { id: salon.id } });
    const earlier = days.find((day) => day.date === date);
    if (!earlier) return true;
    return ask({
      title: 'Replace this special day?',
      text: `${formatDay(date)} is already a special day: ${formatHours(earlier)}. A date can have only one.`,
      confirmLabel: 'Replace',
    });
  }

  const form = useCallForm(specialDayForm, {
    defaultValues: { date: '', hours: { ...DEFAULT_DAY_HOURS, isOpen: false } },
    async onSubmit({ date, hours }) {
      if (!(await mayUse(date))) return;
      await write(setException, { params: { id: salon.id, date }, body: hours });
      toastDone({ title: 'Special day saved' });
      onClose();
    },
  });
  const isOpen = form.watch('hours.isOpen');

  return (
    <FormDialog title="Add Special Day" form={form} submitLabel="Save" onClose={onClose}>
      <TextField label="Date" type="date" min={salon.today.date} {...form.field('date')} />
      <SelectField
        label="On this day"
        value={isOpen ? 'open' : 'closed'}
        onChange={({ target }) => form.setValue('hours.isOpen', target.value === 'open')}
      >
        <option value="closed">Closed all day</option>
        <option value="open">Open at other hours</option>
      </SelectField>
      {isOpen && (
        <Columns>
          <TextField label="Opens" type="time" {...form.field('hours.open')} />
          <TextField label="Closes" type="time" {...form.field('hours.close')} />
        </Columns>
      )}
      {dialog}
    </FormDialog>
  );
}
