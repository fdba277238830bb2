import { request, startGoogleSignIn } from '@nikhaar/contract';
import { Button, errorMessage, Muted, Notice, SectionTitle } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import type { FormEventHandler, ReactNode } from 'react';
import { styled } from 'styled-components';

const Form = styled.form`
  display: grid;
  gap: 16px;
`;

interface AuthFormProps {
  title: string;
  subtitle: string;
  error: string | undefined;
  googleLabel: string;
  onSubmit: FormEventHandler;
  /** The fields and the submit button. */
  children: ReactNode;
}

export function AuthForm({
  title,
  subtitle,
  error,
  googleLabel,
  onSubmit,
  children,
}: AuthFormProps): ReactNode {
  const google = useMutation({
    mutationFn: () => request(startGoogleSignIn),
    onSuccess: ({ url }) => location.assign(url),
    onError: (failure) =>
      toast({ kind: 'error', title: 'Google Sign-In Error', text: errorMessage(failure) }),
  });

  // Sent before the scripts arrive, a form that is not a POST would put the password in the address.
  return (
    <Form method="post" noValidate onSubmit={onSubmit}>
      <div>
        <SectionTitle as="h1">{title}</SectionTitle>
        <Muted>{subtitle}</Muted>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {children}
      <Button variant="outline" fullWidth busy={google.isPending} onClick={() => google.mutate()}>
        {google.isPending ? 'Signing in...' : googleLabel}
      </Button>
    </Form>
  );
}
