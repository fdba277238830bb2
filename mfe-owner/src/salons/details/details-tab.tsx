import type { Salon } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Narrow } from '../../kit/layout';
import { SubmitRow, useSalonForm } from '../../kit/salon-form';
import { DetailsFields, detailsOf } from './details-fields';

export function DetailsTab({ salon }: { salon: Salon }): ReactNode {
  const form = useSalonForm(salon.id, detailsOf(salon));
  return (
    <Narrow as="form" noValidate onSubmit={form.submit}>
      <DetailsFields form={form} />
      <SubmitRow form={form} label="Save Changes" />
    </Narrow>
  );
}
