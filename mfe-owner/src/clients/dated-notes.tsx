import {
  addClientNote,
  type ClientNote,
  dayOf,
  deleteClientNote,
  formatDay,
  listClientNotes,
  NOTE_KINDS,
  NOTE_LABELS,
  type SalonClient,
} from '@nikhaar/contract';
import {
  Button,
  ConfirmDialog,
  IconButton,
  Muted,
  SelectField,
  TextAreaField,
  TextField,
} from '@nikhaar/shared-ui';
import { FormDialog, toastDone, UserText, useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Entry, Row, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Pair } from '../kit/money-fields';
import { Section } from '../kit/section';
import { useMySalon } from '../kit/use-my-salon';

const PER_PAGE = 5;

const titleOf = ({ kind, date }: ClientNote): string =>
  `${NOTE_LABELS[kind]} · ${formatDay(date, 'd MMM yyyy')}`;

function NoteDialog({
  clientId,
  onSaved,
  onClose,
}: {
  clientId: number;
  onSaved: () => void;
  onClose: () => void;
}): ReactNode {
  const write = useWrite();
  const today = dayOf(Date.now());
  const form = useCallForm(addClientNote, {
    defaultValues: { kind: 'colour', date: today, text: '' },
    async onSubmit(body) {
      await write(addClientNote, { params: { id: clientId }, body });
      onSaved();
      onClose();
      toastDone({ title: 'Note added' });
    },
  });
  return (
    <FormDialog title="Add a Dated Note" form={form} submitLabel="Save Note" onClose={onClose}>
      <Pair>
        <SelectField label="Kind" {...form.field('kind')}>
          {NOTE_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {NOTE_LABELS[kind]}
            </option>
          ))}
        </SelectField>
        <TextField label="Day" type="date" max={today} {...form.field('date')} />
      </Pair>
      <TextAreaField label="Note" rows={4} {...form.field('text')} />
    </FormDialog>
  );
}

function DeleteNoteDialog({ note, onClose }: { note: ClientNote; onClose: () => void }): ReactNode {
  const remove = useChange((write) => write(deleteClientNote, { params: { id: note.id } }), {
    done: { title: 'Note deleted' },
    onSettled: onClose,
  });
  return (
    <ConfirmDialog
      open
      danger
      title="Delete this note?"
      confirmLabel="Delete Note"
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>{titleOf(note)}. It cannot be brought back.</p>
    </ConfirmDialog>
  );
}

export function DatedNotes({ client: { id, salon_id } }: { client: SalonClient }): ReactNode {
  const { user } = useSession();
  const isOwner = useMySalon(salon_id)?.role === 'owner';
  const [page, setPage] = useState(1);
  const [isAdding, setIsAdding] = useState(false);
  const [deleting, setDeleting] = useState<ClientNote>();
  const query = useQuery({
    ...apiQuery(listClientNotes, { params: { id }, query: { page, per_page: PER_PAGE } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  return (
    <Section
      title="Dated notes"
      text="Colour formulas and patch tests. Only your salon sees them."
      action={
        <Button variant="outline" size="small" onClick={() => setIsAdding(true)}>
          <Plus />
          Add Note
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items, total }) =>
          total > 0 && (
            <>
              <ol>
                {items.map((note) => (
                  <Entry key={note.id}>
                    <Words>
                      <strong>{titleOf(note)}</strong>
                      <UserText>{note.text}</UserText>
                      <Muted>By {note.author_name}</Muted>
                    </Words>
                    {(isOwner || note.author_id === user?.id) && (
                      <IconButton
                        variant="ghost"
                        label={`Delete ${titleOf(note)}`}
                        onClick={() => setDeleting(note)}
                      >
                        <Trash2 />
                      </IconButton>
                    )}
                  </Entry>
                ))}
              </ol>
              {(total > PER_PAGE || page > 1) && (
                <Row>
                  <Button
                    variant="outline"
                    size="small"
                    disabled={page === 1}
                    onClick={() => setPage(page - 1)}
                  >
                    Newer Notes
                  </Button>
                  <Button
                    variant="outline"
                    size="small"
                    disabled={page * PER_PAGE >= total}
                    onClick={() => setPage(page + 1)}
                  >
                    Older Notes
                  </Button>
                </Row>
              )}
            </>
          )
        }
      </Loaded>
      {isAdding && <NoteDialog clientId={id} onSaved={() => setPage(1)} onClose={() => setIsAdding(false)} />}
      {deleting && <DeleteNoteDialog note={deleting} onClose={() => setDeleting(undefined)} />}
    </Section>
  );
}
