import { type Account, PRODUCT_NAME, request, requestVerification, setChannels } from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../actions/button';
import { useSendsSms, useSendsWhatsApp } from '../../data/site-query';
import { useCallForm } from '../../data/use-call-form';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { Checkbox } from '../../forms/checkbox';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { SettingsFields } from './settings-section';

function Verification({ account: { email, email_verified } }: { account: Account }): ReactNode {
  const t = useT();
  const resend = useMutation({
    mutationFn: () => request(requestVerification),
    onSuccess: () =>
      toast({ kind: 'success', title: t('Link sent'), text: t('Look for it at {email}.', { email }) }),
    onError: (error) => toast({ kind: 'error', title: t('No link was sent'), text: t.error(error) }),
  });
  if (email_verified) return <Muted>{t('{email} is verified.', { email })}</Muted>;
  return (
    <>
      <Notice kind="warning">
        {t('{email} is not verified yet. Open the link that we send to it.', { email })}
      </Notice>
      <Button variant="outline" busy={resend.isPending} onClick={() => resend.mutate()}>
        {t('Send a Verification Link')}
      </Button>
    </>
  );
}

export function NotificationSettings({ account }: { account: Account }): ReactNode {
  const t = useT();
  const write = useWrite();
  const {
    wants_email,
    wants_sms,
    wants_whatsapp,
    wants_review_invitations,
    email,
    phone,
    phone_verified,
    role,
  } = account;
  const { field, submit, formError, formState } = useCallForm(setChannels, {
    defaultValues: { wants_email, wants_sms, wants_whatsapp, wants_review_invitations },
    async onSubmit(body): Promise<void> {
      await write(setChannels, { body }, () => {
        toast({ kind: 'success', title: t('Notifications updated') });
      });
    },
  });
  const sendsSms = useSendsSms();
  const sendsWhatsApp = useSendsWhatsApp();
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
      {email && <Verification account={account} />}
      {email && (
        <Checkbox
          label={
            isCustomer
              ? t('Email me about my appointments')
              : t('Email me about requests, reviews, billing and my listing')
          }
          {...field('wants_email')}
        />
      )}
      {isCustomer && email && (
        <Checkbox
          label={t('Invite me by email to review my visits')}
          {...field('wants_review_invitations')}
        />
      )}
      {isCustomer && sendsSms && (
        <Checkbox
          label={t('Text me about my appointments')}
          hint={
            phone
              ? t('By SMS, from salons that offer it.')
              : t('Add a mobile number to your profile to get SMS.')
          }
          {...field('wants_sms')}
        />
      )}
      {isCustomer && sendsWhatsApp && (
        <Checkbox
          label={t('Get confirmations, reminders and bills from {product} on WhatsApp', {
            product: PRODUCT_NAME,
          })}
          hint={
            phone_verified
              ? t('From salons that offer it. Reply STOP at any time.')
              : t('Verify your mobile number first')
          }
          {...field('wants_whatsapp')}
          disabled={!phone_verified}
        />
      )}
      {formError && <Notice kind="error">{formError}</Notice>}
      <Button type="submit" busy={formState.isSubmitting}>
        {t('Save Notifications')}
      </Button>
    </SettingsFields>
  );
}
