import { request, startGoogleSignIn } from '@nikhaar/contract';
import { Button, useT } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { sameSitePath } from '../session/access';

interface GoogleButtonProps {
  label: string;
  role: 'customer' | 'salon_owner';
}

export function GoogleButton({ label, role }: GoogleButtonProps): ReactNode {
  const t = useT();
  const redirect = sameSitePath(useSearchParams()[0].get('redirect'));
  const { mutate, reset, isPending, isSuccess } = useMutation({
    mutationFn: () => request(startGoogleSignIn, { body: { role, redirect } }),
    onSuccess: ({ url }) => location.assign(url),
    onError: (error) => toast({ kind: 'error', title: t('Google Sign-In Error'), text: t.error(error) }),
  });

  // Going back from Google can restore this page just as it was left, with the button still busy.
  useEffect(() => {
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [reset]);

  const isBusy = isPending || isSuccess;
  return (
    <Button variant="outline" fullWidth busy={isBusy} onClick={() => mutate()}>
      {isBusy ? t('Signing in...') : label}
    </Button>
  );
}
