import { Button, TextField } from '@nikhaar/shared-ui';
import { type ComponentProps, type ReactNode, useState } from 'react';

export const CODE_STEP = {
  title: 'Two-Step Verification',
  subtitle: 'This account asks for a code too.',
};

/** One field takes both kinds of code. The choice changes its words, and a phone's keyboard. */
export function CodeField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const [isRecovery, setRecovery] = useState(false);
  return (
    <>
      <TextField
        key={String(isRecovery)}
        label={isRecovery ? 'Recovery Code' : 'Code'}
        hint={
          isRecovery
            ? 'One of those that you saved. Each works once.'
            : 'The 6 digits in your authenticator app.'
        }
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete={isRecovery ? 'off' : 'one-time-code'}
        autoCapitalize="characters"
        spellCheck={false}
        autoFocus
        {...field}
      />
      <p>
        <Button variant="outline" size="small" onClick={() => setRecovery(!isRecovery)}>
          {isRecovery ? 'Use the app' : 'Use a recovery code'}
        </Button>
      </p>
    </>
  );
}
