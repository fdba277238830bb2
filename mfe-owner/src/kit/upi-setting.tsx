import { getSalonUpi, setSalonUpi } from '@nikhaar/contract';
import { Button, Notice, TextField } from '@nikhaar/shared-ui';
import { toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Row } from './layout';
import { Loaded } from './loaded';
import { Section } from './section';

function UpiForm({ id, saved }: { id: number; saved: string | null }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setSalonUpi, {
    defaultValues: { upi_id: saved ?? '' },
    async onSubmit(body) {
      const { upi_id } = await write(setSalonUpi, { params: { id }, body });
      toastDone({ title: upi_id ? 'UPI ID saved' : 'UPI ID removed' });
    },
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <Section
        title="UPI ID"
        text="Checkout shows a QR code for this ID and the exact amount, and customers pay deposits to it. It is not on your public page."
      >
        <TextField
          label="UPI ID"
          hint="Such as name@bank. Try it with a ₹1 advance: nothing here can check whose it is."
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('upi_id')}
        />
        {form.formError && <Notice kind="error">{form.formError}</Notice>}
        <Row>
          <Button type="submit" busy={form.formState.isSubmitting}>
            Save UPI ID
          </Button>
        </Row>
      </Section>
    </form>
  );
}

export function UpiSetting({ salonId: id }: { salonId: number }): ReactNode {
  const query = useQuery(apiQuery(getSalonUpi, { params: { id } }));
  return <Loaded query={query}>{({ upi_id }) => <UpiForm id={id} saved={upi_id} />}</Loaded>;
}
