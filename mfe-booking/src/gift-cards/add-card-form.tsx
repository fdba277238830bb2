import { addMyGiftCard } from '@nikhaar/contract';
import { Button, Card, Notice, TextField, useT } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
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
  const t = useT();
  const write = useWrite();
  const form = useCallForm(addMyGiftCard, {
    defaultValues: { code: '' },
    async onSubmit(body): Promise<void> {
      await write(addMyGiftCard, { body });
      form.reset();
      toast({ kind: 'success', title: t('Gift card added') });
    },
  });

  return (
    <Frame>
      <form noValidate onSubmit={form.submit}>
        <TextField
          label={t('Gift card code')}
          hint={t('16 letters and digits, with or without the hyphens.')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.field('code')}
        />
        {form.formError && <Notice kind="error">{form.formError}</Notice>}
        <Button type="submit" busy={form.formState.isSubmitting}>
          {t('Add Gift Card')}
        </Button>
      </form>
    </Frame>
  );
}
