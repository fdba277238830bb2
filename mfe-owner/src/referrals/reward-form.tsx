import { setReferralOffer } from '@nikhaar/contract';
import { Button, Notice, TextField } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Section } from '../kit/section';

const Form = styled.form`
  display: grid;
  justify-items: start;
  gap: 16px;
`;

export function RewardForm({ salonId, reward }: { salonId: number; reward: number }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setReferralOffer, {
    defaultValues: { reward },
    async onSubmit(body): Promise<void> {
      const saved = await write(setReferralOffer, { params: { id: salonId }, body });
      toast({ kind: 'success', title: saved.reward ? 'Reward saved' : 'Referral rewards are off' });
    },
  });

  return (
    <Section
      title="Refer a Friend"
      text="When a customer's friend completes a first appointment with you, each of them gets this much credit to spend at your salon."
    >
      <Form noValidate onSubmit={form.submit}>
        <TextField
          label="Reward for each (₹)"
          hint="0 turns rewards off. Earned credit stays."
          inputMode="numeric"
          autoComplete="off"
          {...form.field('reward')}
        />
        {form.formError && <Notice kind="error">{form.formError}</Notice>}
        <Button type="submit" busy={form.formState.isSubmitting}>
          Save Reward
        </Button>
      </Form>
    </Section>
  );
}
