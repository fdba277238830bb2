import {
  createMember,
  type Member,
  type Salon,
  type Service,
  type Shift,
  updateMember,
  type Week,
  weekOf,
} from '@nikhaar/contract';
import { Checkbox, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { Columns } from '../kit/layout';
import { WeekEditor } from '../salons/hours/week-editor';
import { ServicesChecklist } from '../services/services-checklist';

interface MemberDialogProps {
  salon: Salon;
  menu: readonly Service[];
  /** Without one, the dialog adds a member. */
  member?: Member;
  onClose: () => void;
}

export function MemberDialog({ salon, menu, member, onClose }: MemberDialogProps): ReactNode {
  const write = useWrite();
  const form = useCallForm(createMember, {
    defaultValues: {
      name: member?.name ?? '',
      title: member?.title ?? '',
      about: member?.about ?? '',
      gender: member?.gender ?? null,
      service_ids: member && !member.all_services ? member.service_ids : null,
      hours: member && !member.follows_salon_hours ? member.hours : null,
    },
    async onSubmit(body) {
      await (member
        ? write(updateMember, { params: { id: member.id }, body })
        : write(createMember, { params: { id: salon.id }, body }));
      toastDone({ title: member ? 'Member updated' : 'Member added' });
      onClose();
    },
  });
  const services = useController({ control: form.control, name: 'service_ids' });
  const hours = useController({ control: form.control, name: 'hours' });

  // Kept while "as the salon" is ticked, so that a stray tick loses nothing.
  const [ownServices, setOwnServices] = useState(member?.service_ids ?? []);
  const [ownHours, setOwnHours] = useState<Week<Shift>>(
    member?.hours ?? weekOf((weekday) => ({ ...salon.business_hours[weekday], breaks: [] })),
  );

  return (
    <FormDialog
      title={member ? 'Edit Member' : 'Add Member'}
      form={form}
      submitLabel="Save Member"
      width={680}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" {...form.field('name')} />
      <Columns>
        <TextField label="Title (optional)" placeholder="Senior stylist" {...form.field('title')} />
        <SelectField
          label="Gender (optional)"
          hint="For customers who ask for a woman or a man."
          {...form.field('gender')}
        >
          <option value="">Not stated</option>
          <option value="woman">Woman</option>
          <option value="man">Man</option>
        </SelectField>
      </Columns>
      <TextField
        label="About (optional)"
        hint="One line, which customers see on your page and while booking."
        autoComplete="off"
        {...form.field('about')}
      />

      <Checkbox
        label="Does every service, including new ones"
        checked={!services.field.value}
        error={services.fieldState.error?.message}
        onChange={({ target }) => services.field.onChange(target.checked ? null : ownServices)}
      />
      {services.field.value && (
        <ServicesChecklist
          menu={menu}
          chosen={ownServices}
          onChange={(chosen) => {
            setOwnServices(chosen);
            services.field.onChange(chosen);
          }}
        />
      )}

      <Checkbox
        label="Works the salon's hours, without fixed breaks"
        checked={!hours.field.value}
        onChange={({ target }) => hours.field.onChange(target.checked ? null : ownHours)}
      />
      {hours.field.value && (
        <WeekEditor
          ref={hours.field.ref}
          week={ownHours}
          errors={hours.fieldState.error}
          onChange={(week) => {
            setOwnHours(weekOf((weekday) => ({ breaks: [], ...week[weekday] })));
            hours.field.onChange(week);
          }}
        />
      )}
    </FormDialog>
  );
}
