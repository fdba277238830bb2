import { moveProductStock, type Product, STOCK_MOVES, type StockMove } from '@nikhaar/contract';
import { Chip, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Row } from '../kit/layout';

const WORDS: Record<StockMove, { chip: string; question: string; submit: string; example: string }> = {
  received: {
    chip: 'Received',
    question: 'How many came in?',
    submit: 'Add to Stock',
    example: 'Supplier or bill number',
  },
  used: {
    chip: 'Used',
    question: 'How many were used in the salon?',
    submit: 'Take from Stock',
    example: 'Who or what for',
  },
  counted: {
    chip: 'Counted',
    question: 'How many are on the shelf?',
    submit: 'Save Count',
    example: 'Why it differs',
  },
};

export function StockDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(moveProductStock, {
    defaultValues: { kind: 'received', quantity: '', note: '' },
    async onSubmit(body): Promise<void> {
      const { name, stock } = await write(moveProductStock, { params: { id: product.id }, body });
      toastDone({ title: `${stock} in stock`, text: name });
      onClose();
    },
  });
  const kind = form.watch('kind');

  function choose(chosen: StockMove): void {
    form.setValue('kind', chosen);
    form.setFocus('quantity');
  }

  return (
    <FormDialog title={product.name} form={form} submitLabel={WORDS[kind].submit} onClose={onClose}>
      <Row role="group" aria-label="What happened">
        {STOCK_MOVES.map((each) => (
          <Chip key={each} selected={each === kind} onClick={() => choose(each)}>
            {WORDS[each].chip}
          </Chip>
        ))}
      </Row>
      <TextField
        label={WORDS[kind].question}
        hint={`The records show ${product.stock}.`}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('quantity')}
      />
      <TextField
        label="Note (optional)"
        placeholder={WORDS[kind].example}
        autoComplete="off"
        {...form.field('note')}
      />
    </FormDialog>
  );
}
