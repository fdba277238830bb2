import { addMyGiftCard, listMyGiftCards, request } from '@nikhaar/contract';
import { Button, Card, Notice, refresh, TextField, useCallForm } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  max-width: 440px;
  margin-bottom: 24px;

  form {
    display: grid;
    gap: 12px;
  }
`;

export function AddCardForm(): ReactNode {
  const queryClient = useQueryClient();
  const form = useCallForm(addMyGiftCard, {
    defaultValues: { code: '' },
    async onSubmit(body): Promise<void> {
      await request(addMyGiftCard, { body });
      await refresh(queryClient, listMyGiftCards);
      form.reset();
      toast({ kind: 'success', title: 'Gift card added' });
    },
  });

  return (
    <Frame>
      <form noValidate onSubmit={form.submit}>
        <TextField
          label="Gift card code"
          hint="16 letters and digits, with or without the hyphens."
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.field('code')}
        />
        {form.formError && <Notice kind="error">{form.formError}</Notice>}
        <Button type="submit" busy={form.formState.isSubmitting}>
          Add Gift Card
        </Button>
      </form>
    </Frame>
  );
}
