import { namedAddress, type Salon, type SalonAddress, setAddress } from '@nikhaar/contract';
import { Button, Muted, TextField, WhatsAppButton } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { Section } from '../kit/section';
import { LinkToCopy } from './link-to-copy';

interface AddressProps {
  salon: Salon;
  address: SalonAddress;
}

function AddressDialog({ salon, address, onClose }: AddressProps & { onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setAddress, {
    defaultValues: { name: address.name },
    async onSubmit(body) {
      const { name } = await write(setAddress, { params: { id: salon.id }, body });
      toastDone({ title: 'Address saved', text: namedAddress(name) });
      onClose();
    },
  });
  return (
    <FormDialog title="Change Address" form={form} submitLabel="Save Address" onClose={onClose}>
      <TextField
        label="Name after the @"
        hint="Letters, digits and hyphens. Your earlier addresses, and posters that show them, keep working."
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('name')}
      />
    </FormDialog>
  );
}

export function AddressSection({ salon, address, link }: AddressProps & { link: string }): ReactNode {
  const [isChanging, setChanging] = useState(false);
  return (
    <Section title="Your Address" text="A short link to your salon's page, for messages and visiting cards.">
      <LinkToCopy label="Your link" link={link}>
        <WhatsAppButton message={`Book at ${salon.name}: ${link}`} />
        <Button variant="ghost" onClick={() => setChanging(true)}>
          Change Address
        </Button>
      </LinkToCopy>
      {address.earlier.length > 0 && (
        <Muted>These still work: {address.earlier.map((name) => namedAddress(name)).join(', ')}</Muted>
      )}
      {isChanging && <AddressDialog salon={salon} address={address} onClose={() => setChanging(false)} />}
    </Section>
  );
}
