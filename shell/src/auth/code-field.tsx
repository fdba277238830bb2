import { Button, OneTimeCodeField, TextField } from '@nikhaar/shared-ui';
import { type ComponentProps, type ReactNode, useState } from 'react';

export const CODE_STEP = {
  title: 'Two-Step Verification',
  subtitle: 'This account asks for a code too.',
};

/** One field takes both kinds of code. The choice changes its look, and a phone's keyboard. */
export function CodeField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const [isRecovery, setRecovery] = useState(false);
  return (
    <>
      {isRecovery ? (
        <TextField
          label="Recovery Code"
          hint="One of those that you saved. Each works once."
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          autoFocus
          {...field}
        />
      ) : (
        <OneTimeCodeField label="Code" hint="The 6 digits in your authenticator app." autoFocus {...field} />
      )}
      <p>
        <Button variant="outline" size="small" onClick={() => setRecovery(!isRecovery)}>
          {isRecovery ? 'Use the app' : 'Use a recovery code'}
        </Button>
      </p>
    </>
  );
}
