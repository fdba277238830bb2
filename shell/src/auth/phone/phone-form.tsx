import { isApiError, PRODUCT_NAME, request, signInByPhone, type User } from '@nikhaar/contract';
import { Checkbox, SubmitButton, TextField, useT } from '@nikhaar/shared-ui';
import { useSendsWhatsApp } from '@nikhaar/shared-ui/data';
import { PhoneCodeFields, usePhoneCode } from '@nikhaar/shared-ui/salon';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { switchUser } from '../../session/switch-user';
import { AuthForm } from '../auth-form';
import { CodeField } from '../code-field';

interface PhoneFormProps {
  title: string;
  subtitle: string;
  /** Whose session has ended under an open page. */
  returning?: User;
  /** Makes a new customer's last button confirm their booking too. It is called once they are signed in. */
  onConfirmed?: () => void;
}

/** What the server asks for once it has found the code right. */
type Missing = 'name_required' | 'code_required';

export function PhoneForm({ title, subtitle, returning, onConfirmed }: PhoneFormProps): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const sendsWhatsApp = useSendsWhatsApp();
  const state = usePhoneCode(returning?.phone_display ?? '');
  const { phone, code, sent } = state;
  const [missing, setMissing] = useState<Missing>();
  const [more, setMore] = useState({ name: '', second_factor_code: '', wants_whatsapp: false });
  const isNew = missing === 'name_required';

  const { mutate, reset, error, isPending } = useMutation({
    gcTime: 0,
    async mutationFn(): Promise<void> {
      const body = { phone, code, language: t.language, ...(missing && more) };
      try {
        const user = await request(signInByPhone, { body });
        if (isNew) onConfirmed?.();
        switchUser(queryClient, user);
      } catch (refusal) {
        const reason = isApiError(refusal) && refusal.code;
        if (!missing && (reason === 'name_required' || reason === 'code_required')) return setMissing(reason);
        // The code ran out while the name was being typed.
        if (reason === 'wrong_phone_code') setMissing(undefined);
        throw refusal;
      }
    },
  });

  // The sixth digit sends the code, whether it was typed, pasted or read from the SMS.
  useEffect(() => {
    setMissing(undefined);
    if (code.length === 6) mutate();
    else reset();
  }, [code, mutate, reset]);

  function errorOn(field: string): string | undefined {
    const message = isApiError(error) ? error.errors?.[field] : undefined;
    return message && t.fieldError(message, error);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (sent) mutate();
    else state.send();
  }

  const isOnField = errorOn('code') ?? errorOn('name');
  return (
    <AuthForm
      title={title}
      subtitle={subtitle}
      error={error && !isOnField ? t.error(error) : undefined}
      onSubmit={submit}
    >
      <PhoneCodeFields
        state={state}
        codeError={errorOn('code')}
        isAccepted={missing !== undefined}
        autoFocus
      />
      {isNew && (
        <TextField
          label={t('Your name')}
          hint={t('As your salon knows you, so that we can show what it has booked for you.')}
          autoComplete="name"
          autoFocus
          value={more.name}
          error={errorOn('name')}
          onChange={({ target }) => setMore({ ...more, name: target.value })}
        />
      )}
      {isNew && sendsWhatsApp && (
        <Checkbox
          label={t('Get confirmations, reminders and bills from {product} on WhatsApp', {
            product: PRODUCT_NAME,
          })}
          checked={more.wants_whatsapp}
          onChange={({ target }) => setMore({ ...more, wants_whatsapp: target.checked })}
        />
      )}
      {missing === 'code_required' && (
        <CodeField
          value={more.second_factor_code}
          error={errorOn('code')}
          onChange={({ target }) => setMore({ ...more, second_factor_code: target.value })}
        />
      )}
      <SubmitButton size="large" fullWidth busy={state.isSending || isPending}>
        {!sent ? t('Send Code') : isNew && onConfirmed ? t('Confirm Booking') : t('Continue')}
      </SubmitButton>
    </AuthForm>
  );
}
