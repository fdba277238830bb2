import { createRoom, deleteRoom, listRooms, type Room, type Service, updateRoom } from '@nikhaar/contract';
import { Button, ConfirmDialog, FieldError, IconButton, Muted, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Columns, Entry, Legend, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { serviceName } from './describe-service';
import { ServicesChecklist } from './services-checklist';

interface RoomsProps {
  salonId: number;
  menu: readonly Service[];
}

function RoomDialog({
  salonId,
  menu,
  room,
  onClose,
}: RoomsProps & { room?: Room; onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(createRoom, {
    defaultValues: { name: '', count: 1, service_ids: [], ...room },
    async onSubmit(body) {
      await (room
        ? write(updateRoom, { params: { id: room.id }, body })
        : write(createRoom, { params: { id: salonId }, body }));
      toastDone({ title: 'Room saved' });
      onClose();
    },
  });
  const error = form.formState.errors.service_ids?.message;
  return (
    <FormDialog
      title={room ? 'Edit Room' : 'Add Room'}
      form={form}
      submitLabel="Save Room"
      width={600}
      onClose={onClose}
    >
      <Columns>
        <TextField label="Name" placeholder="Facial room" autoComplete="off" {...form.field('name')} />
        <TextField
          label="How many you have"
          inputMode="numeric"
          autoComplete="off"
          {...form.field('count')}
        />
      </Columns>
      <fieldset>
        <Legend>Services that need it</Legend>
        {error && <FieldError>{error}</FieldError>}
        <ServicesChecklist
          menu={menu.filter(({ room_id }) => !room_id || room_id === room?.id)}
          chosen={form.watch('service_ids').map(Number)}
          onChange={(ids) => form.setValue('service_ids', ids)}
        />
      </fieldset>
    </FormDialog>
  );
}

export function Rooms({ salonId, menu }: RoomsProps): ReactNode {
  const query = useQuery(apiQuery(listRooms, { params: { id: salonId } }));
  const [open, setOpen] = useState<{ room?: Room; isRemoving?: boolean }>();
  const close = (): void => setOpen(undefined);
  const remove = useChange((write, id: number) => write(deleteRoom, { params: { id } }), {
    done: { title: 'Room removed' },
    onSettled: close,
  });
  const servicesIn = ({ service_ids }: Room): string =>
    menu
      .filter(({ id }) => service_ids.includes(id))
      .map(serviceName)
      .join(', ') || 'No service needs it yet';

  return (
    <Section
      title="Rooms"
      text="For rooms, beds or chairs that you have fewer of than people. No more are sold at once than you have."
      action={
        <Button variant="outline" onClick={() => setOpen({})}>
          <Plus />
          Add Room
        </Button>
      }
    >
      <Loaded query={query}>
        {(rooms) =>
          rooms.length > 0 && (
            <ul>
              {rooms.map((room) => (
                <Entry key={room.id}>
                  <Words>
                    <strong>{`${room.name} × ${room.count}`}</strong>
                    <Muted>{servicesIn(room)}</Muted>
                  </Words>
                  <IconButton variant="ghost" label={`Edit ${room.name}`} onClick={() => setOpen({ room })}>
                    <Pencil />
                  </IconButton>
                  <IconButton
                    variant="ghost"
                    label={`Remove ${room.name}`}
                    onClick={() => setOpen({ room, isRemoving: true })}
                  >
                    <Trash2 />
                  </IconButton>
                </Entry>
              ))}
            </ul>
          )
        }
      </Loaded>
      {open && !open.isRemoving && (
        <RoomDialog salonId={salonId} menu={menu} room={open.room} onClose={close} />
      )}
      <ConfirmDialog
        open={Boolean(open?.isRemoving)}
        title={`Remove ${open?.room?.name}?`}
        confirmLabel="Remove"
        danger
        busy={remove.isPending}
        onConfirm={() => open?.room && remove.mutate(open.room.id)}
        onClose={close}
      >
        <p>Its services stay on the menu, and can then be booked whenever a member is free.</p>
      </ConfirmDialog>
    </Section>
  );
}
