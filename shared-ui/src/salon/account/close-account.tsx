import { type Account, closeAccount, formatRupees, request } from '@nikhaar/contract';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { refresh } from '../../data/api-query';
import { useCallForm } from '../../data/use-call-form';
import { Notice } from '../../feedback/notice';
import { formatCount } from '../../format/count';
import { PasswordField } from '../../forms/password-field';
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
        Your account is hidden at once, and your personal details are erased after a holding period. Salons
        keep their totals.
      </p>
      <Button variant="danger" onClick={open}>
        Close Account
      </Button>
      <Dialog open={isOpen} title="Close your account?" onClose={() => setOpen(false)}>
        <CloseAccountForm account={account} onKeep={() => setOpen(false)} />
      </Dialog>
    </SettingsFields>
  );
}

function CloseAccountForm({ account, onKeep }: { account: Account; onKeep: () => void }): ReactNode {
  const { signOut } = useSession();
  const { field, submit, formError, formState } = useCallForm(closeAccount, {
    defaultValues: { current_password: '' },
    async onSubmit(body): Promise<void> {
      await request(closeAccount, { body });
      await signOut();
      toast({ kind: 'success', title: 'Account closed', text: 'You have been logged out everywhere.' });
    },
  });

  return (
    <form noValidate onSubmit={submit}>
      <SettingsFields>
        <MoneyWarning account={account} />
        <Consequences>
          {account.open_salons.map(({ id, name, owed }) => (
            <li key={id}>
              <strong>{name}</strong> will close down.
              {owed > 0 &&
                ` Its customers still hold ${formatRupees(owed)} in gift cards, packages, deposits and credit.`}
            </li>
          ))}
          {account.upcoming_visits > 0 && (
            <li>
              <strong>{formatCount(account.upcoming_visits, 'upcoming appointment')}</strong> will be
              cancelled.
            </li>
          )}
          {account.role === 'customer' && <li>Your reviews will stay, without your name.</li>}
          <li>You will be logged out everywhere, and cannot log in again.</li>
          <li>Your username and email cannot be used for a new account until they are erased.</li>
        </Consequences>
        {account.has_password && (
          <PasswordField
            label="Your Password"
            autoComplete="current-password"
            {...field('current_password')}
          />
        )}
        {formError && <Notice kind="error">{formError}</Notice>}
      </SettingsFields>
      <DialogActions>
        <Button variant="outline" onClick={onKeep}>
          Keep My Account
        </Button>
        <Button type="submit" variant="danger" busy={formState.isSubmitting}>
          Close My Account
        </Button>
      </DialogActions>
    </form>
  );
}
