import { type DepositSettings, removeRazorpayKeys, setRazorpayKeys } from '@nikhaar/contract';
import { Button, formatDateTime, Muted, Notice, PasswordField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { Row } from '../../kit/layout';
import { Section } from '../../kit/section';

interface Props {
  salonId: number;
  settings: DepositSettings;
}

function WebhookAddress({ url }: { url: string }): ReactNode {
  return (
    <TextField
      label="Webhook URL"
      hint="Add it under Webhooks in Razorpay's settings, for payment_link.paid, refund.processed and refund.failed."
      readOnly
      value={url}
      onFocus={({ target }) => target.select()}
    />
  );
}

function KeysDialog({ salonId: id, settings, onClose }: Props & { onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setRazorpayKeys, {
    defaultValues: { key_id: '', key_secret: '', webhook_secret: '' },
    async onSubmit(body) {
      await write(setRazorpayKeys, { params: { id }, body });
      onClose();
      toastDone({ title: 'Razorpay is connected' });
    },
  });
  return (
    <FormDialog title="Razorpay keys" form={form} submitLabel="Check and Save" onClose={onClose}>
      <TextField
        label="Key ID"
        hint="From API Keys in Razorpay's settings."
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('key_id')}
      />
      <PasswordField label="Key secret" autoComplete="new-password" {...form.field('key_secret')} />
      <WebhookAddress url={settings.webhook_url} />
      <PasswordField
        label="Webhook secret"
        hint="Make one up, of 12 characters or more, and give Razorpay the same."
        autoComplete="new-password"
        {...form.field('webhook_secret')}
      />
      <Muted>Both secrets are stored encrypted, and are never shown again.</Muted>
    </FormDialog>
  );
}

export function RazorpaySetting({ salonId, settings }: Props): ReactNode {
  const { razorpay, razorpay_offered, webhook_url } = settings;
  const [isOpen, setOpen] = useState(false);
  const [ask, question] = useQuestion();
  const remove = useChange((write) => write(removeRazorpayKeys, { params: { id: salonId } }), {
    done: { title: 'Razorpay is disconnected' },
  });

  async function askToRemove(): Promise<void> {
    const text = 'Deposits that it has taken must then be refunded by hand.';
    if (await ask({ title: 'Disconnect Razorpay?', text, confirmLabel: 'Disconnect' })) remove.mutate();
  }

  return (
    <Section
      title="Razorpay"
      text="With your own Razorpay account, payments are confirmed and refunded without you. Its fees are yours."
    >
      {razorpay && (
        <>
          <p>
            Connected with the key ending in <strong>{razorpay.key_id_ending}</strong>.{' '}
            {razorpay.heard_at
              ? `Its last webhook came ${formatDateTime(razorpay.heard_at)}.`
              : 'No webhook has come yet.'}
          </p>
          {!razorpay.is_usable && (
            <Notice kind="error">The site can no longer read these keys. Enter them again.</Notice>
          )}
          {razorpay.is_test && (
            <Notice kind="warning">
              These are test keys. A deposit will count as paid although no money has moved.
            </Notice>
          )}
          <WebhookAddress url={webhook_url} />
        </>
      )}
      <Row>
        {razorpay_offered && (
          <Button variant={razorpay ? 'outline' : 'primary'} onClick={() => setOpen(true)}>
            {razorpay ? 'Replace Keys' : 'Connect Razorpay'}
          </Button>
        )}
        {razorpay && (
          <Button variant="danger" busy={remove.isPending} onClick={askToRemove}>
            Disconnect
          </Button>
        )}
      </Row>
      {isOpen && <KeysDialog salonId={salonId} settings={settings} onClose={() => setOpen(false)} />}
      {question}
    </Section>
  );
}
