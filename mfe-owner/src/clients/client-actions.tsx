import { listClientVisits, paths, type SalonClient } from '@nikhaar/contract';
import { Button, ButtonLink, Menu, type MenuItem } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, IndianRupee, Merge, Pencil, Phone, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ChooseClientDialog } from '../client-choice/choose-client-dialog';
import { ClientDialog } from '../client-choice/client-dialog';
import { MergeDialog } from '../client-choice/merge-dialog';
import { AddDialog } from '../diary/add/add-dialog';
import type { Opening } from '../diary/opening';
import { DeleteDialog } from './delete-dialog';

/** The buttons at the top of a client's page, with their dialogs. */
export function ClientActions({ client }: { client: SalonClient }): ReactNode {
  const { id, salon_id: salonId } = client;
  const [dialog, setDialog] = useState<'edit' | 'choose' | 'delete' | { other: SalonClient }>();
  const [opening, setOpening] = useState<Opening>();
  const history = useQuery(apiQuery(listClientVisits, { params: { id }, query: { page: 1 } }));
  const close = (): void => setDialog(undefined);

  const more: MenuItem[] = [
    { label: 'Merge with Another Client', icon: Merge, onSelect: () => setDialog('choose') },
  ];
  if (history.data?.total === 0 && client.spend === 0) {
    more.push({ label: 'Delete Client', icon: Trash2, danger: true, onSelect: () => setDialog('delete') });
  }

  return (
    <>
      <Button onClick={() => setOpening({ startsAt: Date.now(), client })}>
        <CalendarPlus />
        Book
      </Button>
      <ButtonLink variant="outline" to={paths.newSale({ salon: salonId, client: id })}>
        <IndianRupee />
        New Sale
      </ButtonLink>
      {client.phone && (
        <ButtonLink variant="outline" to={`tel:${client.phone}`}>
          <Phone />
          Call
        </ButtonLink>
      )}
      <Button variant="outline" onClick={() => setDialog('edit')}>
        <Pencil />
        Edit
      </Button>
      <Menu label={`More for ${client.name}`} items={more} />

      <AddDialog salonId={salonId} opening={opening} onClose={() => setOpening(undefined)} />
      {dialog === 'edit' && (
        <ClientDialog salonId={salonId} client={client} onSaved={close} onClose={close} />
      )}
      {dialog === 'delete' && <DeleteDialog client={client} onClose={close} />}
      {dialog === 'choose' && (
        <ChooseClientDialog
          title={`Merge with ${client.name}`}
          salonId={salonId}
          exceptId={id}
          onChoose={(other) => setDialog({ other })}
          onClose={close}
        />
      )}
      {typeof dialog === 'object' && <MergeDialog pair={[client, dialog.other]} onClose={close} />}
    </>
  );
}
