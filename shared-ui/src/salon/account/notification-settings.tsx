import { type Account, request, requestVerification, setChannels } from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../actions/button';
import { useSendsSms } from '../../data/site-query';
import { useCallForm } from '../../data/use-call-form';
import { useWrite } from '../../data/use-write';
import { errorMessage } from '../../feedback/error-message';
import { Notice } from '../../feedback/notice';
import { Checkbox } from '../../forms/checkbox';
import { Muted } from '../../layout/typography';
import { SettingsFields } from './settings-section';

function Verification({ account: { email, email_verified } }: { account: Account }): ReactNode {
  const resend = useMutation({
    mutationFn: () => request(requestVerification),
    onSuccess: () => toast({ kind: 'success', title: 'Link sent', text: `Look for it at ${email}.` }),
    onError: (error) => toast({ kind: 'error', title: 'No link was sent', text: errorMessage(error) }),
  });
  if (email_verified) return <Muted>{`${email} is verified.`}</Muted>;
  return (
    <>
      <Notice kind="warning">{`${email} is not verified yet. Open the link that we send to it.`}</Notice>
      <Button variant="outline" busy={resend.isPending} onClick={() => resend.mutate()}>
        Send a Verification Link
      </Button>
    </>
  );
}

export function NotificationSettings({ account }: { account: Account }): ReactNode {
  const write = useWrite();
  const { wants_email, wants_sms, wants_review_invitations, phone, role } = account;
  const { field, submit, formError, formState } = useCallForm(setChannels, {
    defaultValues: { wants_email, wants_sms, wants_review_invitations },
    async onSubmit(body): Promise<void> {
      await write(setChannels, { body }, () => {
        toast({ kind: 'success', title: 'Notifications updated' });
      });
    },
  });
  const sendsSms = useSendsSms();
  const isCustomer = role === 'customer';

  // An admin has neither visits nor salons to hear about.
  if (role === 'admin')
    return (
      <SettingsFields>
        <Verification account={account} />
      </SettingsFields>
    );

  return (
    <SettingsFields as="form" noValidate onSubmit={submit}>
      <Verification account={account} />
      <Checkbox
        label={
          isCustomer
            ? 'Email me about my appointments'
            : 'Email me about requests, reviews, billing and my listing'
        }
        {...field('wants_email')}
      />
      {isCustomer && (
        <Checkbox label="Invite me by email to review my visits" {...field('wants_review_invitations')} />
      )}
      {isCustomer && sendsSms && (
        <Checkbox
          label="Text me about my appointments"
          hint={
            phone ? 'By SMS, from salons that offer it.' : 'Add a mobile number to your profile to get SMS.'
          }
          {...field('wants_sms')}
        />
      )}
      {formError && <Notice kind="error">{formError}</Notice>}
      <Button type="submit" busy={formState.isSubmitting}>
        Save Notifications
      </Button>
    </SettingsFields>
  );
}
