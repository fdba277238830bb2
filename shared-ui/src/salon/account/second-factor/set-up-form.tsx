import { turnOnSecondFactor } from '@nikhaar/contract';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../actions/button';
import { TextLink } from '../../../actions/text-link';
import { useCallForm } from '../../../data/use-call-form';
import { useWrite } from '../../../data/use-write';
import { Notice } from '../../../feedback/notice';
import { OneTimeCodeField } from '../../../forms/one-time-code-field';
import { PasswordField } from '../../../forms/password-field';
import { useT } from '../../../language/use-t';
import { Muted } from '../../../layout/typography';
import { DialogActions } from '../../../overlays/dialog';
import { SettingsFields } from '../settings-section';

const Key = styled.div`
  display: grid;
  justify-items: center;
  gap: 4px;
  text-align: center;

  code {
    max-width: 20ch;
  }
`;

export interface AppKey {
  key: string;
  uri: string;
}

interface SetUpFormProps {
  app: AppKey;
  onTurnedOn: (recoveryCodes: string[]) => void;
  onCancel: () => void;
}

export function SetUpForm({ app: { key, uri }, onTurnedOn, onCancel }: SetUpFormProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const { field, submit, formError, formState } = useCallForm(turnOnSecondFactor, {
    defaultValues: { key, code: '', current_password: '' },
    onSubmit: (body) =>
      write(turnOnSecondFactor, { body }, ({ recovery_codes }) => onTurnedOn(recovery_codes)),
  });

  return (
    <form noValidate onSubmit={submit}>
      <SettingsFields>
        <p>
          {t(
            'Scan this with an authenticator app, such as Google Authenticator. Then enter the code that it shows.',
          )}
        </p>
        <Key>
          <QRCodeSVG
            value={uri}
            size={184}
            level="M"
            marginSize={4}
            title={t('QR code for your authenticator app')}
          />
          <Muted>
            {t.rich('On this phone? <a>Open the app</a>, or type this key into it:', {
              a: (text) => <TextLink to={uri}>{text}</TextLink>,
            })}
          </Muted>
          <code>{key.replace(/.{4}(?!$)/g, '$& ')}</code>
        </Key>
        <OneTimeCodeField label={t('Code from the App')} {...field('code')} />
        <PasswordField
          label={t('Your Password')}
          autoComplete="current-password"
          {...field('current_password')}
        />
        {formError && <Notice kind="error">{formError}</Notice>}
      </SettingsFields>
      <DialogActions>
        <Button variant="outline" onClick={onCancel}>
          {t('Cancel')}
        </Button>
        <Button type="submit" busy={formState.isSubmitting}>
          {t('Verify and Save')}
        </Button>
      </DialogActions>
    </form>
  );
}
