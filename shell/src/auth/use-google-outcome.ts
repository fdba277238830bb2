import type { GoogleFailure, User } from '@nikhaar/contract';
import { msg, useT } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useEffect } from 'react';

// The address carries only a code, so that a link cannot put its own words on the sign-in page.
const FAILURES: Record<GoogleFailure, string> = {
  denied: msg('You did not allow Google to sign you in. Try again, or use a password.'),
  expired: msg('That sign-in has expired or was already used. Please try again.'),
  failed: msg('Google authentication failed. Please try again.'),
  unverified: msg('Google has not verified your email address. Verify it there, or use a password.'),
  email_taken: msg(
    'An account with this email address already exists, and we cannot be sure that it is yours. Please log in with its password.',
  ),
  suspended: msg('This account is suspended. Please contact us.'),
  closed: msg('The account with this email address has been closed.'),
};

/** Announces how a Google sign-in ended, and returns the explanation of a failure. */
export function useGoogleOutcome(outcome: string | null, user: User | null): string | undefined {
  const t = useT();
  const failure = Object.entries(FAILURES).find(([code]) => code === outcome)?.[1];
  const name = user?.name;

  useEffect(() => {
    if (outcome === 'signed_in' && name) {
      toast({
        kind: 'success',
        title: t('Google Sign-In Successful'),
        text: t('Welcome, {name}!', { name }),
      });
    } else if (failure && !name) {
      toast({ kind: 'error', title: t('Google Sign-In Failed'), text: t('Could not sign in with Google') });
    }
  }, [outcome, failure, name, t]);

  return failure && t(failure);
}
