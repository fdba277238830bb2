import { DEFAULT_DAY_HOURS, request, type Salon, setException, specialDayForm } from '@nikhaar/contract';
import { SelectField, TextField, useCallForm } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../parts/form-dialog';
import { Columns } from '../parts/layout';
import { useChanged } from '../parts/use-change';

export function SpecialDayDialog({ salon, onClose }: { salon: Salon; onClose: () => void }): ReactNode {
  const changed = useChanged();
  const form = useCallForm(specialDayForm, {
    defaultValues: { date: '', hours: { ...DEFAULT_DAY_HOURS, isOpen: false } },
    async onSubmit({ date, hours }) {
      await request(setException, { params: { id: salon.id, date }, body: hours });
      await changed({ title: 'Special day saved' });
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
    </FormDialog>
  );
}
