import { type Account, closeAccount, formatRupees, request } from '@nikhaar/contract';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { refresh } from '../../data/api-query';
import { useCallForm } from '../../data/use-call-form';
import { Notice } from '../../feedback/notice';
import { PasswordField } from '../../forms/password-field';
import { useT } from '../../language/use-t';
import { Dialog, DialogActions } from '../../overlays/dialog';
import { MoneyWarning } from './money-warning';
import { SettingsFields } from './settings-section';

const Consequences = styled.ul`
  display: grid;
  gap: 6px;
  padding-left: 20px;
  list-style: disc;
`;

export function CloseAccount({ account }: { account: Account }): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    setOpen(true);
    // The dialog lists visits and money, which may have changed since the page loaded.
    void refresh(queryClient, ['account']);
  }

  return (
    <SettingsFields>
      <p>
        {t(
          'Your account is hidden at once, and your personal details are erased after a holding period. Salons keep their totals.',
        )}
      </p>
      <Button variant="danger" onClick={open}>
        {t('Close Account')}
      </Button>
      <Dialog open={isOpen} title={t('Close your account?')} onClose={() => setOpen(false)}>
        <CloseAccountForm account={account} onKeep={() => setOpen(false)} />
      </Dialog>
    </SettingsFields>
  );
}

function CloseAccountForm({ account, onKeep }: { account: Account; onKeep: () => void }): ReactNode {
  const t = useT();
  const { signOut } = useSession();
  const { field, submit, formError, formState } = useCallForm(closeAccount, {
    defaultValues: { current_password: '' },
    async onSubmit(body): Promise<void> {
      await request(closeAccount, { body });
      await signOut();
      toast({ kind: 'success', title: t('Account closed'), text: t('You have been logged out everywhere.') });
    },
  });

  return (
    <form noValidate onSubmit={submit}>
      <SettingsFields>
        <MoneyWarning account={account} />
        <Consequences>
          {account.open_salons.map(({ id, name, owed }) => (
            <li key={id}>
              {t.rich('{salon} will close down.', { salon: <strong>{name}</strong> })}{' '}
              {owed > 0 &&
                t('Its customers still hold {amount} in gift cards, packages, deposits and credit.', {
                  amount: formatRupees(owed),
                })}
            </li>
          ))}
          {account.upcoming_visits > 0 && (
            <li>
              {t.rich(
                '<b>{count, plural, one {# upcoming appointment} other {# upcoming appointments}}</b> will be cancelled.',
                { count: account.upcoming_visits, b: (text) => <strong>{text}</strong> },
              )}
            </li>
          )}
          {account.role === 'customer' && <li>{t('Your reviews will stay, without your name.')}</li>}
          <li>{t('You will be logged out everywhere, and cannot log in again.')}</li>
          <li>{t('Your username and email cannot be used for a new account until they are erased.')}</li>
        </Consequences>
        {account.has_password && (
          <PasswordField
            label={t('Your Password')}
            autoComplete="current-password"
            {...field('current_password')}
          />
        )}
        {formError && <Notice kind="error">{formError}</Notice>}
      </SettingsFields>
      <DialogActions>
        <Button variant="outline" onClick={onKeep}>
          {t('Keep My Account')}
        </Button>
        <Button type="submit" variant="danger" busy={formState.isSubmitting}>
          {t('Close My Account')}
        </Button>
      </DialogActions>
    </form>
  );
}
