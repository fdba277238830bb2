import { deletePackage, listPackages, type SalonPackage } from '@nikhaar/contract';
import { Button, ConfirmDialog, formatRupees, IconButton, Muted } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { describeTerms } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { PackageDialog } from './package-dialog';

function RemoveDialog({ offer, onClose }: { offer: SalonPackage; onClose: () => void }): ReactNode {
  const remove = useChange((write) => write(deletePackage, { params: { id: offer.id } }), {
    done: { title: 'Taken off sale' },
    onSettled: onClose,
  });
  return (
    <ConfirmDialog
      open
      danger
      title={`Stop selling ${offer.name}?`}
      confirmLabel="Stop Selling"
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>Clients who have bought it can go on using it.</p>
    </ConfirmDialog>
  );
}

export function OnSale({ salonId }: { salonId: number }): ReactNode {
  const query = useQuery(apiQuery(listPackages, { params: { id: salonId } }));
  const [editing, setEditing] = useState<{ offer?: SalonPackage }>();
  const [removing, setRemoving] = useState<SalonPackage>();

  return (
    <Section
      title="On sale"
      text="Sell these at the till. They then apply to the client's bills by themselves."
      action={
        <Button onClick={() => setEditing({})}>
          <Plus />
          Add Package
        </Button>
      }
    >
      <Loaded query={query}>
        {(offers) =>
          offers.length === 0 ? (
            <p>Nothing is on sale yet. Add sittings, a wallet or a membership.</p>
          ) : (
            <ul>
              {offers.map((offer) => (
                <Entry key={offer.id}>
                  <Words>
                    <strong>{offer.name}</strong> · {formatRupees(offer.price)}
                    <Muted>{describeTerms(offer)}</Muted>
                  </Words>
                  <IconButton label={`Edit ${offer.name}`} onClick={() => setEditing({ offer })}>
                    <Pencil />
                  </IconButton>
                  <IconButton label={`Stop selling ${offer.name}`} onClick={() => setRemoving(offer)}>
                    <Trash2 />
                  </IconButton>
                </Entry>
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && <PackageDialog salonId={salonId} {...editing} onClose={() => setEditing(undefined)} />}
      {removing && <RemoveDialog offer={removing} onClose={() => setRemoving(undefined)} />}
    </Section>
  );
}
