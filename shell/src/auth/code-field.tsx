import { Button, OneTimeCodeField, TextField, type Translator, useT } from '@nikhaar/shared-ui';
import { type ComponentProps, type ReactNode, useState } from 'react';

export function codeStep(t: Translator): { title: string; subtitle: string } {
  return { title: t('Two-Step Verification'), subtitle: t('This account asks for a code too.') };
}

/** One field takes both kinds of code. The choice changes its look, and a phone's keyboard. */
export function CodeField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const t = useT();
  const [isRecovery, setRecovery] = useState(false);
  return (
    <>
      {isRecovery ? (
        <TextField
          label={t('Recovery Code')}
          hint={t('One of those that you saved. Each works once.')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          autoFocus
          {...field}
        />
      ) : (
        <OneTimeCodeField
          label={t('Code')}
          hint={t('The 6 digits in your authenticator app.')}
          autoFocus
          {...field}
        />
      )}
      <p>
        <Button variant="outline" size="small" onClick={() => setRecovery(!isRecovery)}>
          {isRecovery ? t('Use the app') : t('Use a recovery code')}
        </Button>
      </p>
    </>
  );
}
