import {
  createPackage,
  getTill,
  PACKAGE_KINDS,
  type PackageKind,
  type SalonPackage,
  updatePackage,
} from '@nikhaar/contract';
import { formatRupees, Muted, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../kit/loaded';
import { Pair, RupeesField } from '../kit/money-fields';
import { serviceName } from '../services/describe-service';

const KIND_NAMES: Record<PackageKind, string> = {
  sittings: 'Sittings',
  wallet: 'Wallet',
  membership: 'Membership',
};

const KIND_HINTS: Record<PackageKind, string> = {
  sittings: 'A number of one service, such as 6 haircuts for ₹2,400.',
  wallet: 'Money to spend, such as ₹12,000 for ₹10,000.',
  membership: 'A discount on every service, such as 15% for a year.',
};

interface PackageDialogProps {
  salonId: number;
  /** The package to edit. */
  offer?: SalonPackage;
  onClose: () => void;
}

export function PackageDialog({ salonId, offer, onClose }: PackageDialogProps): ReactNode {
  const write = useWrite();
  const till = useQuery(apiQuery(getTill, { params: { id: salonId } }));
  const form = useCallForm(createPackage, {
    defaultValues: {
      kind: PACKAGE_KINDS.find((kind) => kind === offer?.kind) ?? 'sittings',
      name: offer?.name ?? '',
      price: String(offer?.price ?? ''),
      valid_months: String(offer?.valid_months ?? 12),
      service_id: String(offer?.service_id ?? ''),
      sittings: String(offer?.sittings ?? ''),
      value: String(offer?.value ?? ''),
      percent_off: String(offer?.percent_off ?? ''),
    },
    async onSubmit(body) {
      await (offer
        ? write(updatePackage, { params: { id: offer.id }, body })
        : write(createPackage, { params: { id: salonId }, body }));
      onClose();
      toastDone({ title: offer ? 'Package updated' : 'Package added' });
    },
  });
  const kind = form.watch('kind') as PackageKind;

  /** A mistake left in a hidden field would stop the form without a word. */
  function clearTerms(): void {
    for (const name of ['service_id', 'sittings', 'value', 'percent_off'] as const) form.setValue(name, '');
  }

  return (
    <FormDialog
      title={offer ? 'Edit Package' : 'Add Package'}
      form={form}
      submitLabel="Save Package"
      onClose={onClose}
    >
      {offer ? (
        <Muted>Those already sold keep the terms on which they were sold.</Muted>
      ) : (
        <SelectField label="Kind" hint={KIND_HINTS[kind]} onInput={clearTerms} {...form.field('kind')}>
          {PACKAGE_KINDS.map((each) => (
            <option key={each} value={each}>
              {KIND_NAMES[each]}
            </option>
          ))}
        </SelectField>
      )}
      <TextField label="Name" autoComplete="off" {...form.field('name')} />
      {kind === 'sittings' && (
        <Loaded query={till}>
          {({ services }) => (
            <SelectField label="Service" {...form.field('service_id')}>
              <option value="">Choose a service</option>
              {[...services]
                .sort((a, b) => a.name.localeCompare(b.name))
                .map((service) => (
                  <option key={service.id} value={service.id}>
                    {serviceName(service)} · {formatRupees(service.price)}
                  </option>
                ))}
            </SelectField>
          )}
        </Loaded>
      )}
      <Pair>
        <RupeesField label="Price (₹)" {...form.field('price')} />
        {kind === 'sittings' && <RupeesField label="Sittings" {...form.field('sittings')} />}
        {kind === 'wallet' && <RupeesField label="It holds (₹)" {...form.field('value')} />}
        {kind === 'membership' && <RupeesField label="Off services (%)" {...form.field('percent_off')} />}
        <RupeesField label="Valid for (months)" {...form.field('valid_months')} />
      </Pair>
    </FormDialog>
  );
}
