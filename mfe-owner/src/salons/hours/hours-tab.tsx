import type { DayHours, Salon, Week } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Narrow } from '../../kit/layout';
import { SubmitRow, useSalonForm } from '../../kit/salon-form';
import { Section } from '../../kit/section';
import { StrandedVisits } from '../../kit/stranded-visits';
import { SpecialDays } from './special-days';
import { WeekEditor } from './week-editor';

export function HoursTab({ salon }: { salon: Salon }): ReactNode {
  const form = useSalonForm(salon.id, { business_hours: salon.business_hours });
  const { field, fieldState } = useController({ control: form.control, name: 'business_hours' });
  // The schema lets a closed day go without times, but the salon's own week and the editor always give them.
  const week = field.value as Week<DayHours>;

  return (
    <Narrow>
      <StrandedVisits salonId={salon.id} />
      <form noValidate onSubmit={form.submit}>
        <Section title="Weekly hours" text="Tick the days that you open. Closing at 12:00 AM means midnight.">
          <WeekEditor ref={field.ref} week={week} errors={fieldState.error} onChange={field.onChange} />
          <SubmitRow form={form} label="Save Hours" />
        </Section>
      </form>
      <SpecialDays salon={salon} />
    </Narrow>
  );
}
