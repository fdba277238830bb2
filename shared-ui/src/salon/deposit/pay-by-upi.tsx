import { claimDeposit, type Deposit, formatRupees } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Muted,
  media,
  Notice,
  SubmitButton,
  TextField,
  useHydrated,
  useT,
} from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { Check, Copy, Smartphone } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { upiLink } from '../money/upi-link';

export const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  text-align: start;
`;

const Code = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 12px;
  overflow-wrap: anywhere;

  > div {
    display: grid;
    flex: 1 1 160px;
    justify-items: start;
    gap: 4px;
  }
`;

/** A computer has no UPI app. */
const OpenApp = styled(ButtonLink)`
  ${media.desktop} {
    display: none;
  }
`;

export function ReferenceForm({ token }: { token: string }): ReactNode {
  const t = useT();
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(claimDeposit, {
    // With no default, what was pasted before the page's scripts arrived stays.
    defaultValues: {},
    onSubmit: (body): Promise<unknown> =>
      write(claimDeposit, { params: { token }, body }, (): void => form.reset()),
  });
  return (
    <Column as="form" noValidate onSubmit={form.submit}>
      <TextField
        label={t('UPI reference')}
        hint={t('After paying, enter the 12 digits that your app shows as UTR or UPI transaction ID.')}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('reference')}
      />
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <SubmitButton variant="outline" size="large" fullWidth busy={form.formState.isSubmitting}>
        {t('I Have Paid')}
      </SubmitButton>
    </Column>
  );
}

function CopyButton({ upiId }: { upiId: string }): ReactNode {
  const t = useT();
  const [copied, setCopied] = useState(false);
  if (!useHydrated() || !navigator.clipboard) return null;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(upiId).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <Button variant="outline" size="small" aria-live="polite" onClick={copy}>
      {copied ? <Check /> : <Copy />}
      {copied ? t('Copied') : t('Copy')}
    </Button>
  );
}

/** Some apps refuse a link to a personal UPI ID, so the code and the ID itself are always shown too. */
export function PayByUpi({
  deposit,
  token,
  upiId,
}: {
  deposit: Deposit;
  token: string;
  upiId: string;
}): ReactNode {
  const t = useT();
  const { amount, salon, code } = deposit;
  const link = upiLink({ upiId, payee: salon.name, amount, reference: code });
  const values = { amount: formatRupees(amount), salon: salon.name };
  return (
    <Column>
      <OpenApp size="large" fullWidth to={link}>
        <Smartphone />
        {t('Pay {amount} by UPI', values)}
      </OpenApp>
      <Code>
        <QRCodeSVG
          value={link}
          size={144}
          level="L"
          marginSize={2}
          title={t('UPI QR code to pay {amount} to {salon}', values)}
        />
        <div>
          <Muted>{t('Scan the code, or pay to this UPI ID:')}</Muted>
          <strong>{upiId}</strong>
          <CopyButton upiId={upiId} />
        </div>
      </Code>
      <ReferenceForm token={token} />
    </Column>
  );
}
