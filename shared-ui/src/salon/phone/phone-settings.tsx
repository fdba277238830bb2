import type { Account } from '@nikhaar/contract';
import { type ReactNode, useState } from 'react';
import { Button } from '../../actions/button';
import { useSendsCodes } from '../../data/site-query';
import { useT } from '../../language/use-t';
import { SettingsFields, SettingsSection } from '../account/settings-section';
import { VerifyPhoneForm } from './verify-phone-form';

export function PhoneSettings({
  account: { role, phone_verified, phone_display },
}: {
  account: Account;
}): ReactNode {
  const t = useT();
  const [isChanging, setChanging] = useState(false);
  if (!useSendsCodes() || role !== 'customer') return null;
  return (
    <SettingsSection
      title={t('Your Number')}
      text={t(
        'A verified number logs you in with a code, and shows what salons have booked for you under it.',
      )}
    >
      {phone_verified && !isChanging ? (
        <SettingsFields>
          <p>{t('{phone} is verified.', { phone: phone_display ?? '' })}</p>
          <Button variant="outline" onClick={() => setChanging(true)}>
            {t('Use Another Number')}
          </Button>
        </SettingsFields>
      ) : (
        <VerifyPhoneForm onVerified={() => setChanging(false)} />
      )}
    </SettingsSection>
  );
}
