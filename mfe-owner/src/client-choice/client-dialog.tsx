import {
  createSalonClient,
  getSalonClient,
  isApiError,
  request,
  type SalonClient,
  updateSalonClient,
} from '@nikhaar/contract';
import { Button, Dialog, DialogActions, Notice, TextField } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useState } from 'react';
import { Row } from '../kit/layout';
import { BirthdayFields } from './birthday-fields';
import { describeClient } from './describe-client';
import { MergeDialog } from './merge-dialog';

interface ClientDialogProps {
  salonId: number;
  /** The client to edit. */
  client?: SalonClient;
  /** The name or phone that a new client's form starts with. */
  search?: string;
  onSaved: (client: SalonClient) => void;
  onClose: () => void;
}

/** The other record that a refusal names. */
async function twinIn(error: unknown): Promise<SalonClient | undefined> {
  if (!isApiError(error) || error.code !== 'client_exists') return undefined;
  const { client_id: id } = error.extra as { client_id: number };
  return request(getSalonClient, { params: { id } });
}

export function ClientDialog({
  salonId,
  client,
  search = '',
  onSaved,
  onClose,
}: ClientDialogProps): ReactNode {
  const write = useWrite();
  const [twin, setTwin] = useState<SalonClient>();
  const [isMerging, setIsMerging] = useState(false);
  const isName = /\p{L}/u.test(search);
  const deskEmail = client?.email_confirmed ? client.email : null;
  const accountEmail = deskEmail ? null : client?.account_email;

  const form = useCallForm(createSalonClient, {
    defaultValues: {
      name: client?.name ?? (isName ? search : ''),
      phone: client?.phone_display ?? (isName ? '' : search),
      email: deskEmail ?? '',
      birthday: client?.birthday ?? '',
      birth_year: String(client?.birth_year ?? ''),
    },
    async onSubmit(body): Promise<void> {
      // A field that was left empty must not clear the account's address, which it never showed.
      const email = body.email || deskEmail ? body.email : undefined;
      const saved = await (client
        ? write(updateSalonClient, {
            params: { id: client.id },
            body: { ...body, email, email_confirmed: true },
          })
        : write(createSalonClient, { params: { id: salonId }, body })
      ).catch(async (error: unknown) => {
        setTwin(await twinIn(error));
        throw error;
      });
      toast({ kind: 'success', title: client ? 'Client updated' : 'Client added' });
      onSaved(saved);
    },
  });

  if (client && twin && isMerging) return <MergeDialog pair={[twin, client]} onClose={onClose} />;
  return (
    <Dialog open title={client ? 'Edit Client' : 'Add Client'} onClose={onClose}>
      <form noValidate onSubmit={form.submit} onChange={() => setTwin(undefined)}>
        <Stack>
          <TextField label="Phone (optional)" type="tel" autoComplete="off" {...form.field('phone')} />
          <TextField label="Name" autoComplete="off" autoCapitalize="words" {...form.field('name')} />
          {twin && (
            <Notice title="Is this the same person?">
              <Stack $gap={8}>
                <p>
                  {twin.name} · {describeClient(twin)}
                </p>
                <Row>
                  <Button size="small" onClick={() => (client ? setIsMerging(true) : onSaved(twin))}>
                    {client ? 'Yes, Merge Them' : 'Yes, Use That Record'}
                  </Button>
                  {!twin.phone && (
                    <Button
                      size="small"
                      variant="outline"
                      onClick={(event) => {
                        form.setValue('namesake', true);
                        form.submit(event);
                      }}
                    >
                      No, Keep Both
                    </Button>
                  )}
                </Row>
              </Stack>
            </Notice>
          )}
          <TextField
            label="Email (optional)"
            type="email"
            autoComplete="off"
            hint={
              accountEmail &&
              `They book online as ${accountEmail}. Once they confirm that it is theirs, type it here, and bookings made at the desk are emailed too.`
            }
            {...form.field('email')}
          />
          <BirthdayFields
            value={String(form.watch('birthday'))}
            hasError={form.formState.errors.birthday !== undefined}
            onChange={(birthday) => {
              form.setValue('birthday', birthday, { shouldValidate: form.formState.isSubmitted });
              if (!birthday) form.setValue('birth_year', '');
            }}
          >
            <TextField label="Year" inputMode="numeric" autoComplete="off" {...form.field('birth_year')} />
          </BirthdayFields>
          {form.formError && <Notice kind="error">{form.formError}</Notice>}
        </Stack>
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={form.formState.isSubmitting}>
            Save Client
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
