import { Muted, Notice, SectionTitle } from '@nikhaar/shared-ui';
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
  onSubmit: FormEventHandler;
  /** The fields and the buttons. */
  children: ReactNode;
}

export function AuthForm({ title, subtitle, error, onSubmit, children }: AuthFormProps): ReactNode {
  // Sent before the scripts arrive, a form that is not a POST would put the password in the address.
  return (
    <Form method="post" noValidate onSubmit={onSubmit}>
      <div>
        <SectionTitle as="h1">{title}</SectionTitle>
        <Muted>{subtitle}</Muted>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {children}
    </Form>
  );
}
