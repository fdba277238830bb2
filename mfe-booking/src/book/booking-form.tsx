import { media } from '@nikhaar/shared-ui';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { DetailsStep } from './details-step';
import { useDraftFor } from './draft';
import { MemberStep } from './member-step';
import { ServiceStep } from './service-step';
import { Summary } from './summary';
import { useAgreedBooking } from './use-agreed-booking';
import { useConfirm } from './use-confirm';
import { useEarlyTaps } from './use-early-taps';
import { type Offering, usePlan } from './use-plan';
import { WhenSteps } from './when-steps';

const Form = styled.form`
  ${media.desktop} {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 384px;
    align-items: start;
    gap: 32px;
    padding-bottom: 48px;
  }
`;

const Steps = styled.div<{ $hasDeposit: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px;

  ${media.belowDesktop} {
    padding-bottom: 32px;

    /* Keeps whatever takes the focus clear of the summary bar. */
    :is(input, textarea, button) {
      scroll-margin-bottom: ${({ $hasDeposit }) => ($hasDeposit ? 240 : 128)}px;
    }
  }

  ${media.tablet} {
    gap: 20px;
  }
`;

export function BookingForm(offering: Offering): ReactNode {
  const { salon, menu, team } = offering;
  useDraftFor(salon.id);
  const plan = usePlan(offering);
  const confirmation = useConfirm(salon, plan);
  useAgreedBooking(plan, confirmation.confirm);
  const { errors, isBusy } = confirmation;
  const steps = useRef<HTMLDivElement>(null);
  useEarlyTaps(steps);
  const [attempts, setAttempts] = useState(0);

  // The button may be a screen away from what is missing.
  useEffect(() => {
    if (attempts === 0 || isBusy) return;
    const error = steps.current?.querySelector('[role=alert]');
    error?.parentElement
      ?.querySelector<HTMLElement>('input:enabled, textarea')
      ?.focus({ preventScroll: true });
    error?.scrollIntoView({ block: 'center' });
  }, [attempts, isBusy]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setAttempts(attempts + 1);
    confirmation.confirm();
  }

  return (
    <Form noValidate onSubmit={submit}>
      <Steps ref={steps} $hasDeposit={plan.deposit !== undefined}>
        <ServiceStep menu={menu} plan={plan} error={errors.service} />
        <MemberStep team={team} menu={menu} plan={plan} />
        <WhenSteps salon={salon} plan={plan} errors={errors} />
        <DetailsStep errors={errors} />
      </Steps>
      <Summary salon={salon} plan={plan} confirmation={confirmation} />
    </Form>
  );
}
