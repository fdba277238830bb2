import { AUDIENCES, createService, type Service, updateService } from '@nikhaar/contract';
import { Checkbox, SelectField, TextAreaField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Columns } from '../kit/layout';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { categoriesFor } from './by-category';

interface ServiceDialogProps {
  choice: SalonChoice;
  menu: readonly Service[];
  /** Without one, the dialog adds a service. */
  service?: Service;
  /** Gets the service, if it was saved. */
  onClose: (saved?: Service) => void;
}

export function ServiceDialog({ choice, menu, service, onClose }: ServiceDialogProps): ReactNode {
  const write = useWrite();
  const form = useCallForm(createService, {
    defaultValues: {
      salon_id: choice.salon.id,
      name: '',
      description: '',
      price: '',
      price_from: false,
      duration: 30,
      cleanup_minutes: 0,
      category: 'Other',
      audience: 'everyone',
      processing: null,
      ...service,
    },
    async onSubmit(body) {
      const saved = await (service
        ? write(updateService, { params: { id: service.id }, body })
        : write(createService, { body }));
      toastDone({ title: service ? 'Service updated' : 'Service created' });
      onClose(saved);
    },
    onError: (error) =>
      toastFailure(error, {
        title: 'Error',
        text: `Failed to ${service ? 'update' : 'create'} service. Please try again.`,
      }),
  });

  const hasProcessing = Boolean(form.watch('processing'));
  const { errors } = form.formState;

  return (
    <FormDialog
      title={service ? 'Edit Service' : 'Add Service'}
      form={form}
      submitLabel={service ? 'Update Service' : 'Create Service'}
      width={600}
      onClose={() => onClose()}
    >
      {!service && choice.salons.length > 1 && (
        <SelectField label="Salon" {...form.field('salon_id')}>
          {choice.salons.map(({ id, name, locality, city }) => (
            <option key={id} value={id}>{`${name}, ${locality ?? city}`}</option>
          ))}
        </SelectField>
      )}
      <TextField label="Service Name" autoComplete="off" {...form.field('name')} />
      <Columns>
        <SelectField label="Category" hint="Customers search by this." {...form.field('category')}>
          {categoriesFor(menu).map((category) => (
            <option key={category}>{category}</option>
          ))}
        </SelectField>
        <SelectField label="Who it is for" {...form.field('audience')}>
          {AUDIENCES.map((audience) => (
            <option key={audience} value={audience}>
              {audience.charAt(0).toUpperCase() + audience.slice(1)}
            </option>
          ))}
        </SelectField>
      </Columns>
      <div>
        <TextField
          label="Price (₹, tax included)"
          inputMode="numeric"
          autoComplete="off"
          {...form.field('price')}
        />
        <Checkbox label='Starting price, shown as "from"' {...form.field('price_from')} />
      </div>
      <Columns>
        <TextField
          label="Duration (minutes)"
          inputMode="numeric"
          autoComplete="off"
          {...form.field('duration')}
        />
        <TextField
          label="Clean-up (minutes)"
          hint="Kept free afterwards. Customers do not see it."
          inputMode="numeric"
          autoComplete="off"
          {...form.register('cleanup_minutes', { setValueAs: (typed) => typed || 0 })}
          error={form.formState.errors.cleanup_minutes?.message}
        />
      </Columns>
      <Checkbox
        label="The member is free for part of it, as while colour develops"
        checked={hasProcessing}
        error={errors.processing?.message}
        onChange={({ target }) =>
          form.setValue('processing', target.checked ? { after: 15, minutes: 30 } : null)
        }
      />
      {hasProcessing && (
        <Columns>
          <TextField
            label="Free after (minutes)"
            inputMode="numeric"
            autoComplete="off"
            {...form.field('processing.after')}
          />
          <TextField
            label="Free for (minutes)"
            hint="Others can be booked in this time, online too."
            inputMode="numeric"
            autoComplete="off"
            {...form.field('processing.minutes')}
          />
        </Columns>
      )}
      <TextAreaField label="Description (optional)" rows={2} {...form.field('description')} />
    </FormDialog>
  );
}
