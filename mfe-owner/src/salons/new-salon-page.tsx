import { createSalon, DEFAULT_DAY_HOURS, paths, salonForm } from '@nikhaar/contract';
import { BackLink, formatHours, PageHeader } from '@nikhaar/shared-ui';
import { toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Narrow } from '../kit/layout';
import { SubmitRow } from '../kit/salon-form';
import { Section } from '../kit/section';
import { rememberSalonId } from '../salon-choice/remembered-salon';
import { CopySection } from './copy-section';
import { DetailsFields, detailsOf } from './details/details-fields';
import { AutoConfirmField } from './settings/booking-tab';

export function Component(): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  // The fields are shared with editing, so each is optional here. A required one that is blank still fails.
  const form = useCallForm(salonForm, {
    defaultValues: { ...detailsOf(), auto_confirm: false, copy_from_id: '', prefix: '', gstin: '' },
    async onSubmit(values) {
      const { id } = await write(createSalon, { body: createSalon.body.parse(values) });
      rememberSalonId(id);
      const missing = values.copy_from_id ? 'photos, your team and stock' : 'photos and services';
      toastDone({ title: 'Salon created', text: `Add ${missing} while we review it.` });
      await navigate(paths.ownerSalon(id, 'images'), { replace: true });
    },
  });
  const hours = form.watch('copy_from_id')
    ? 'the copied hours'
    : `hours of ${formatHours(DEFAULT_DAY_HOURS)} every day`;

  return (
    <>
      <PageMeta title="Add Salon" noindex />
      <BackLink to={paths.ownerSalons}>Salons</BackLink>
      <PageHeader
        title="Add Salon"
        subtitle="Listing is free. Customers see the salon once we have approved it."
      />
      <Narrow as="form" noValidate onSubmit={form.submit}>
        <CopySection form={form} />
        <DetailsFields form={form} />
        <Section
          title="Bookings"
          text={`You start with ${hours} and a team of one. Change both whenever you like.`}
        >
          <AutoConfirmField form={form} />
        </Section>
        <SubmitRow form={form} label="Create Salon" />
      </Narrow>
    </>
  );
}
