import { type Account, addressOf, downloadMyData, getAccount } from '@nikhaar/contract';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../actions/button';
import { apiQuery } from '../data/api-query';
import { ErrorState } from '../feedback/error-state';
import { Skeleton } from '../feedback/skeleton';
import { radius } from '../theme/tokens';
import { CloseAccount } from './close-account';
import { MessageSettings } from './message-settings';
import { PasswordForm } from './password-form';
import { ProfileForm } from './profile-form';
import { SettingsFields, SettingsSection } from './settings-section';

const Sections = styled.div`
  display: grid;
  gap: 24px;
  max-width: 960px;
`;

function passwordNote({ has_password, has_google }: Account): string {
  if (!has_password) return 'You sign in with Google. Set a password to log in without it too.';
  const note = 'Changing it logs you out on your other devices.';
  return has_google ? `${note} You can also sign in with Google.` : note;
}

/** The profile, password, data download and closing of the signed-in user's account. */
export function AccountSettings(): ReactNode {
  // The form keeps its first values, so an answer cached earlier would undo a phone given while booking.
  const { data: account, error, refetch } = useQuery({ ...apiQuery(getAccount), gcTime: 0 });

  if (!account && error)
    return <ErrorState title="Your account did not load" error={error} onRetry={refetch} />;
  if (!account) {
    return (
      <Sections role="status" aria-label="Loading your account">
        <Skeleton $height="420px" $radius={radius.card} />
        <Skeleton $height="300px" $radius={radius.card} />
      </Sections>
    );
  }

  const isCustomer = account.role === 'customer';
  return (
    <Sections>
      <SettingsSection
        title="Profile"
        text={
          isCustomer
            ? 'A salon sees these details when you book there. Reviews show only your name.'
            : "Customers see your salon's contact details, not these."
        }
      >
        <ProfileForm account={account} />
      </SettingsSection>
      <SettingsSection
        title="Notifications"
        text="Links to reset your password or verify your address are always sent."
      >
        <MessageSettings account={account} />
      </SettingsSection>
      <SettingsSection title="Password" text={passwordNote(account)}>
        <PasswordForm account={account} />
      </SettingsSection>
      <SettingsSection title="Your Data" text="Take a copy whenever you like.">
        <SettingsFields>
          <p>
            {isCustomer
              ? 'One JSON file with your profile, appointments, reviews and favorites.'
              : "One JSON file with your profile and your salons' details. It holds nothing about your clients."}
          </p>
          <ButtonLink variant="outline" to={addressOf(downloadMyData)} reloadDocument download>
            <Download />
            Download My Data
          </ButtonLink>
        </SettingsFields>
      </SettingsSection>
      <SettingsSection title="Close Your Account" text="This cannot be undone.">
        <CloseAccount account={account} />
      </SettingsSection>
    </Sections>
  );
}
