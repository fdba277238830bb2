import { type Account, addressOf, downloadMyData, getAccount, type Role } from '@nikhaar/contract';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DownloadButton } from '../../actions/button';
import { apiQuery } from '../../data/api-query';
import { ErrorState } from '../../feedback/error-state';
import { Skeleton } from '../../feedback/skeleton';
import { msg } from '../../language/msg';
import type { Translator } from '../../language/translator';
import { useT } from '../../language/use-t';
import { radius } from '../../theme/tokens';
import { PhoneSettings } from '../phone/phone-settings';
import { CloseAccount } from './close-account';
import { NotificationSettings } from './notification-settings';
import { PasswordForm } from './password-form';
import { ProfileForm } from './profile-form';
import { SecondFactorSettings } from './second-factor/second-factor-settings';
import { SessionList } from './session-list';
import { SettingsFields, SettingsSection } from './settings-section';

const Sections = styled.div`
  display: grid;
  gap: 24px;
  max-width: 960px;
`;

const NOTES: Record<Role, { profile: string; data: string }> = {
  customer: {
    profile: msg('A salon sees these details when you book there. Reviews show only your name.'),
    data: msg('One JSON file with your profile, appointments, reviews and favorites.'),
  },
  salon_owner: {
    profile: msg("Customers see your salon's contact details, not these."),
    data: msg(
      "One JSON file with your profile and your salons' details. It holds nothing about your clients.",
    ),
  },
  admin: {
    profile: msg('Other admins see your name beside what you do.'),
    data: msg('One JSON file with your profile and your sessions.'),
  },
};

function passwordNote(t: Translator, { has_password, has_google }: Account): string {
  if (!has_password && !has_google)
    return t('You log in with a code. Set a password to log in without one too.');
  if (!has_password) return t('You sign in with Google. Set a password to log in without it too.');
  const note = t('Changing it logs you out on your other devices.');
  return has_google ? `${note} ${t('You can also sign in with Google.')}` : note;
}

/** The profile, ways of logging in, data download and closing of the signed-in user's account. */
export function AccountSettings(): ReactNode {
  const t = useT();
  // The form keeps its first values, so an answer cached earlier would undo a phone given while booking.
  const { data: account, error, refetch } = useQuery({ ...apiQuery(getAccount), gcTime: 0 });

  if (!account && error)
    return <ErrorState title={t('Your account did not load')} error={error} onRetry={refetch} />;
  if (!account) {
    return (
      <Sections role="status" aria-label={t('Loading your account')}>
        <Skeleton $height="420px" $radius={radius.card} />
        <Skeleton $height="300px" $radius={radius.card} />
      </Sections>
    );
  }

  const notes = NOTES[account.role];
  // Verifying a number changes what two of the forms began with.
  const number = (account.phone_verified && account.phone) || '';
  return (
    <Sections>
      <SettingsSection title={t('Profile')} text={t(notes.profile)}>
        <ProfileForm key={number} account={account} />
      </SettingsSection>
      <PhoneSettings account={account} />
      <SettingsSection
        title={t('Notifications')}
        text={t('Links to reset your password or verify your address are always sent.')}
      >
        <NotificationSettings key={number} account={account} />
      </SettingsSection>
      <SettingsSection title={t('Password')} text={passwordNote(t, account)}>
        <PasswordForm account={account} />
      </SettingsSection>
      <SettingsSection
        title={t('Two-Step Verification')}
        text={t('Logging in also takes a code from an app on your phone.')}
      >
        {account.has_password ? <SecondFactorSettings /> : <p>{t('Set a password first.')}</p>}
      </SettingsSection>
      <SettingsSection
        title={t('Your Devices')}
        text={t('Where you are logged in. If you do not know one, log it out and change your password.')}
      >
        <SessionList />
      </SettingsSection>
      <SettingsSection title={t('Your Data')} text={t('Take a copy whenever you like.')}>
        <SettingsFields>
          <p>{t(notes.data)}</p>
          <DownloadButton variant="outline" href={addressOf(downloadMyData)}>
            <Download />
            {t('Download My Data')}
          </DownloadButton>
        </SettingsFields>
      </SettingsSection>
      {account.role !== 'admin' && (
        <SettingsSection title={t('Close Your Account')} text={t('This cannot be undone.')}>
          <CloseAccount account={account} />
        </SettingsSection>
      )}
    </Sections>
  );
}
