import { createSalon, DEFAULT_DAY_HOURS, paths, updateSalon } from '@nikhaar/contract';
import { BackLink, formatHours, PageHeader } from '@nikhaar/shared-ui';
import { toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Narrow } from '../kit/layout';
import { SubmitRow } from '../kit/salon-form';
import { Section } from '../kit/section';
import { DetailsFields, detailsOf } from './details/details-fields';
import { AutoConfirmField } from './settings/booking-tab';

export function Component(): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  // The fields are shared with editing, so they follow its schema. A required one that is blank fails both alike.
  const form = useCallForm(updateSalon, {
    defaultValues: { ...detailsOf(), auto_confirm: false },
    async onSubmit(values) {
      const { id } = await write(createSalon, { body: createSalon.body.parse(values) });
      toastDone({ title: 'Salon created', text: 'Add photos and services while we review it.' });
      await navigate(paths.ownerSalon(id, 'images'), { replace: true });
    },
  });

  return (
    <>
      <PageMeta title="Add Salon" noindex />
      <BackLink to={paths.ownerSalons}>Salons</BackLink>
      <PageHeader
        title="Add Salon"
        subtitle="Listing is free. Customers see the salon once we have approved it."
      />
      <Narrow as="form" noValidate onSubmit={form.submit}>
        <DetailsFields form={form} />
        <Section
          title="Bookings"
          text={`You start with hours of ${formatHours(DEFAULT_DAY_HOURS)} every day and a team of one. Change both whenever you like.`}
        >
          <AutoConfirmField form={form} />
        </Section>
        <SubmitRow form={form} label="Create Salon" />
      </Narrow>
    </>
  );
}
