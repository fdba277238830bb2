import {
  getSecondFactor,
  makeSecondFactorKey,
  renewRecoveryCodes,
  turnOffSecondFactor,
} from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../actions/button';
import { apiQuery } from '../../../data/api-query';
import { useWrite } from '../../../data/use-write';
import { ErrorState } from '../../../feedback/error-state';
import { Notice } from '../../../feedback/notice';
import { Skeleton } from '../../../feedback/skeleton';
import { Tag } from '../../../labels/tag';
import { msg } from '../../../language/msg';
import { useT } from '../../../language/use-t';
import { Muted } from '../../../layout/typography';
import { Dialog } from '../../../overlays/dialog';
import { SettingsFields } from '../settings-section';
import { ConfirmForm } from './confirm-form';
import { RecoveryCodes } from './recovery-codes';
import { type AppKey, SetUpForm } from './set-up-form';

const FEW_CODES = 3;

const TITLES = {
  app: msg('Set up your authenticator app'),
  renew: msg('Make new recovery codes?'),
  off: msg('Turn off two-step verification?'),
  codes: msg('Save your recovery codes'),
};

type Step = { name: 'app'; app: AppKey } | { name: 'codes'; codes: string[] } | { name: 'renew' | 'off' };

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
`;

/** `onSetUp` is called when the recovery codes have been put away. */
export function SecondFactorSettings({ onSetUp }: { onSetUp?: () => void }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { data, error, refetch } = useQuery(apiQuery(getSecondFactor));
  const [step, setStep] = useState<Step>();
  const newKey = useMutation({
    mutationFn: async () => setStep({ name: 'app', app: await write(makeSecondFactorKey, {}) }),
    onError: (failure) => toast({ kind: 'error', title: t('Could not start'), text: t.error(failure) }),
  });

  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton $height="96px" />;

  function close(): void {
    if (step?.name === 'codes') onSetUp?.();
    setStep(undefined);
  }

  function showCodes(codes: string[]): void {
    setStep({ name: 'codes', codes });
  }

  async function turnOff(body: { current_password?: string }): Promise<void> {
    await write(turnOffSecondFactor, { body }, () => {
      toast({ kind: 'success', title: t('Two-step verification is off') });
      close();
    });
  }

  const { turned_on_at, recovery_codes_left, required } = data;
  const codesLeft = t('You have {count, plural, one {# recovery code} other {# recovery codes}} left.', {
    count: recovery_codes_left,
  });
  return (
    <SettingsFields>
      {turned_on_at ? (
        <p>
          <Tag $tone="success">{t('On')}</Tag> {t('since {date}.', { date: t.date(turned_on_at) })}{' '}
          {recovery_codes_left > FEW_CODES && codesLeft}
        </p>
      ) : (
        <p>
          <Tag>{t('Off')}</Tag> {t('Anybody who learns your password can log in as you.')}
        </p>
      )}
      {turned_on_at && recovery_codes_left <= FEW_CODES && (
        <Notice kind="warning">
          {codesLeft} {t('Make new ones before you need them.')}
        </Notice>
      )}
      <Buttons>
        <Button
          variant={turned_on_at ? 'outline' : 'primary'}
          busy={newKey.isPending}
          onClick={() => newKey.mutate()}
        >
          {turned_on_at ? t('Change App') : t('Set Up Two-Step Verification')}
        </Button>
        {turned_on_at && (
          <Button variant="outline" onClick={() => setStep({ name: 'renew' })}>
            {t('New Recovery Codes')}
          </Button>
        )}
        {turned_on_at && !required && (
          <Button variant="outline" onClick={() => setStep({ name: 'off' })}>
            {t('Turn Off')}
          </Button>
        )}
      </Buttons>
      {turned_on_at && required && (
        <Muted>{t('This site requires it of admins, so it cannot be turned off.')}</Muted>
      )}

      {step && (
        <Dialog open title={t(TITLES[step.name])} onClose={close}>
          {step.name === 'app' && <SetUpForm app={step.app} onTurnedOn={showCodes} onCancel={close} />}
          {step.name === 'codes' && <RecoveryCodes codes={step.codes} onDone={close} />}
          {step.name === 'renew' && (
            <ConfirmForm
              consequence={t('The codes that you have now will stop working.')}
              label={t('Make New Codes')}
              onConfirm={(body) =>
                write(renewRecoveryCodes, { body }, ({ recovery_codes }) => showCodes(recovery_codes))
              }
              onCancel={close}
            />
          )}
          {step.name === 'off' && (
            <ConfirmForm
              consequence={t(
                'Your password alone will log you in, and your recovery codes will stop working.',
              )}
              label={t('Turn Off')}
              danger
              onConfirm={turnOff}
              onCancel={close}
            />
          )}
        </Dialog>
      )}
    </SettingsFields>
  );
}
