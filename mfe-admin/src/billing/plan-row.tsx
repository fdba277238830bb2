import { type AdminSalon, grantTrial } from '@nikhaar/contract';
import { Button, formatDate, Muted, Tag, TextField } from '@nikhaar/shared-ui';
import { FormDialog, Inline, Row, RowDetails, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';

function TrialDialog({ salon, onClose }: { salon: AdminSalon; onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(grantTrial, {
    defaultValues: { days: 14 },
    async onSubmit(body) {
      await write(grantTrial, { params: { id: salon.id }, body }, ({ premium_until }) =>
        toastDone({ title: `Premium until ${formatDate(premium_until)}`, text: salon.name }),
      );
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Grant a Trial to ${salon.name}`}
      form={form}
      submitLabel="Grant Trial"
      onClose={onClose}
    >
      <TextField
        label="Days"
        hint="Counted from today. A salon that already has longer keeps what it has."
        inputMode="numeric"
        {...form.field('days')}
      />
    </FormDialog>
  );
}

export function PlanRow({ salon }: { salon: AdminSalon }): ReactNode {
  const [granting, setGranting] = useState(false);
  const { premium_until } = salon;
  return (
    <Row>
      <RowDetails>
        <Inline>
          <strong>{salon.name}</strong>
          {premium_until ? (
            <Tag $tone="success">{`Premium until ${formatDate(premium_until)}`}</Tag>
          ) : (
            <Tag>Free Plan</Tag>
          )}
        </Inline>
        <Muted>{[salon.city, salon.owner?.email].filter(Boolean).join(' · ')}</Muted>
      </RowDetails>
      <Button size="small" variant="outline" onClick={() => setGranting(true)}>
        Grant a Trial
      </Button>
      {granting && <TrialDialog salon={salon} onClose={() => setGranting(false)} />}
    </Row>
  );
}
