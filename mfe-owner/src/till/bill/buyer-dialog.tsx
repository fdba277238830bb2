import { type Buyer, gstin } from '@nikhaar/contract';
import { Button, TextField } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { read } from '../../kit/typed-money';
import { TillDialog } from '../till-dialog';

interface BuyerDialogProps {
  buyer: Buyer | null;
  onSave: (buyer: Buyer | null) => void;
  onClose: () => void;
}

export function BuyerDialog({ buyer, onSave, onClose }: BuyerDialogProps): ReactNode {
  const [typed, setTyped] = useState({
    name: buyer?.name ?? '',
    gstin: buyer?.gstin ?? '',
    address: buyer?.address ?? '',
  });
  const [hasTried, setTried] = useState(false);
  const number = typed.gstin.trim() ? read(gstin, typed.gstin) : undefined;
  const errors = {
    name: typed.name.trim() ? undefined : 'Enter the name for the invoice',
    gstin: number?.error,
    address: number && !typed.address.trim() ? "A registered buyer's invoice needs their address" : undefined,
  };
  const field = (name: keyof typeof typed): Omit<Parameters<typeof TextField>[0], 'label'> => ({
    autoComplete: 'off',
    value: typed[name],
    error: hasTried ? errors[name] : undefined,
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });

  function save(): void {
    setTried(true);
    if (Object.values(errors).some(Boolean)) return;
    onSave({ name: typed.name.trim(), gstin: number?.value ?? null, address: typed.address.trim() || null });
  }

  return (
    <TillDialog
      title="Invoice a Business"
      submitLabel="Done"
      other={
        buyer && (
          <Button variant="outline" onClick={() => onSave(null)}>
            Remove
          </Button>
        )
      }
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Business name" data-first maxLength={120} {...field('name')} />
      <TextField label="GSTIN (optional)" autoCapitalize="characters" maxLength={40} {...field('gstin')} />
      <TextField label="Address" maxLength={250} {...field('address')} />
    </TillDialog>
  );
}
