import { getAccount, isApiError, verifyPhone } from '@nikhaar/contract';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { apiQuery } from '../../data/api-query';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { PasswordField } from '../../forms/password-field';
import { useT } from '../../language/use-t';
import { PhoneCodeFields } from './phone-code-fields';
import { usePhoneCode } from './use-phone-code';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  > button {
    justify-self: start;
  }
`;

/** Makes a number the signed-in customer's own. */
export function VerifyPhoneForm({ onVerified }: { onVerified?: () => void }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { user, setUser } = useSession();
  const hasPassword = useQuery(apiQuery(getAccount)).data?.has_password;
  const state = usePhoneCode((!user?.phone_verified && user?.phone_display) || '');
  const [current_password, setPassword] = useState('');

  const { mutate, error, isPending } = useMutation({
    gcTime: 0,
    mutationFn: () =>
      write(verifyPhone, { body: { phone: state.phone, code: state.code, current_password } }, (saved) => {
        setUser(saved);
        toast({ kind: 'success', title: t('Number verified') });
        onVerified?.();
      }),
  });
  function errorOn(field: string): string | undefined {
    const message = isApiError(error) ? error.errors?.[field] : undefined;
    return message && t.fieldError(message, error);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (state.sent) mutate();
    else state.send();
  }

  return (
    <Form noValidate onSubmit={submit}>
      <PhoneCodeFields state={state} codeError={errorOn('code')} />
      {state.sent && hasPassword && (
        <PasswordField
          label={t('Your Password')}
          hint={t('We ask for it because you will be able to log in with this number.')}
          autoComplete="current-password"
          value={current_password}
          error={errorOn('current_password')}
          onChange={({ target }) => setPassword(target.value)}
        />
      )}
      {state.sent && error && !errorOn('code') && !errorOn('current_password') && (
        <Notice kind="error">{t.error(error)}</Notice>
      )}
      <Button type="submit" busy={isPending || state.isSending}>
        {state.sent ? t('Verify Number') : t('Send Code')}
      </Button>
    </Form>
  );
}
