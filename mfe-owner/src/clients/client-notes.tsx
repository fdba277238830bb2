import { type SalonClient, updateSalonClient } from '@nikhaar/contract';
import { Button, Card, CardTitle, Notice, TextAreaField } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect } from 'react';
import { styled } from 'styled-components';
import { LeaveGuard } from '../kit/leave-guard';

const Form = styled(Card).attrs({ as: 'form' })`
  display: grid;
  gap: 12px;

  button {
    justify-self: start;
  }
`;

export function ClientNotes({ client: { id, notes } }: { client: SalonClient }): ReactNode {
  const write = useWrite();
  const form = useCallForm(updateSalonClient, {
    defaultValues: { notes: notes ?? '' },
    async onSubmit(body): Promise<void> {
      await write(updateSalonClient, { params: { id }, body }, (saved) => {
        form.reset({ notes: saved.notes ?? '' });
      });
      toast({ kind: 'success', title: 'Notes saved' });
    },
  });

  // Notes saved at another desk replace these, unless somebody is in the middle of typing here.
  const { reset } = form;
  useEffect(() => reset({ notes: notes ?? '' }, { keepDirtyValues: true }), [notes, reset]);

  return (
    <Form noValidate onSubmit={form.submit}>
      {form.formState.isDirty && <LeaveGuard />}
      <CardTitle>Notes</CardTitle>
      <TextAreaField
        label="Private notes"
        hint="Only your salon sees these."
        placeholder="Allergies, how they like it cut"
        rows={5}
        {...form.field('notes')}
      />
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <Button
        type="submit"
        variant={form.formState.isDirty ? 'primary' : 'outline'}
        busy={form.formState.isSubmitting}
      >
        Save Notes
      </Button>
    </Form>
  );
}
