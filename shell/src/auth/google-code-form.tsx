import { finishGoogleWithCode, paths, request } from '@nikhaar/contract';
import { ButtonLink, SubmitButton, useT } from '@nikhaar/shared-ui';
import { useCallForm } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { switchUser } from '../session/switch-user';
import { AuthForm } from './auth-form';
import { CodeField, codeStep } from './code-field';

/** Where Google sends back somebody whose account has a second factor. */
export function GoogleCodeForm({ redirect }: { redirect: string | undefined }): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const { field, submit, formError, formState } = useCallForm(finishGoogleWithCode, {
    defaultValues: {},
    async onSubmit(body): Promise<void> {
      const user = await request(finishGoogleWithCode, { body });
      toast({
        kind: 'success',
        title: t('Google Sign-In Successful'),
        text: t('Welcome, {user}!', { user: user.name }),
      });
      switchUser(queryClient, user);
    },
  });

  return (
    <AuthForm {...codeStep(t)} error={formError} onSubmit={submit}>
      <CodeField {...field('code')} />
      <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
        {t('Verify')}
      </SubmitButton>
      <ButtonLink variant="ghost" fullWidth to={paths.auth({ tab: 'login', redirect })}>
        {t('Back to login')}
      </ButtonLink>
    </AuthForm>
  );
}
