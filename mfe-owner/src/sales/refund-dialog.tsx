import { MONEY_METHODS, refundSale, type Sale, type SaleLine, shareOf, sumOf } from '@nikhaar/contract';
import {
  Checkbox,
  FieldError,
  formatRupees,
  Muted,
  Notice,
  SelectField,
  TextField,
} from '@nikhaar/shared-ui';
import { FormDialog, Stack, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import { METHOD_OPTIONS, Pair, RupeesField } from '../kit/money-fields';
import { readRupees } from '../kit/typed-money';
import { refundableLines, refundParts } from './refund-parts';
import { RefundSplit } from './refund-split';

const leftOf = ({ total, refunded }: SaleLine): number => total - refunded;

function wholeOf(line: SaleLine): { id: number; amount: string; quantity: string } {
  const pieces = line.kind === 'product' ? line.quantity - line.returned : 0;
  return { id: line.id, amount: String(leftOf(line)), quantity: String(pieces) };
}

export function RefundDialog({ sale: latest, onClose }: { sale: Sale; onClose: () => void }): ReactNode {
  // After a lost answer the sale reloads with this very refund on it, and the form must still send the same.
  const [sale] = useState(latest);
  const write = useWrite({ refreshOnFailure: true });
  const offered = refundableLines(sale);
  const paidBy = sale.payments.find(
    ({ can_correct, method, kind }) => can_correct && kind !== 'tip' && method !== 'unrecorded',
  );
  const form = useCallForm(refundSale, {
    defaultValues: {
      method:
        (['gift_card', 'wallet'] as const).find(
          (source) => sale.refundable.money === 0 && sale.refundable[source] > 0,
        ) ??
        MONEY_METHODS.find((method) => method === paidBy?.method) ??
        'cash',
      lines: offered.length === 1 ? offered.map(wholeOf) : [],
      reason: '',
    },
    async onSubmit(body) {
      const note = await write(refundSale, { params: { id: sale.id }, body });
      onClose();
      toastDone({ title: 'Refund recorded', text: `Credit Note ${note.number} is under the bill.` });
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'lines', keyName: 'key' });
  const { lines, method } = form.watch();
  const total = sumOf(lines.map(({ amount }) => readRupees(amount).value));
  const parts = refundParts(sale, total, method);
  const over = total - sumOf(parts.map(({ amount }) => amount));
  const { lines: fault } = form.formState.errors;

  function followPieces(line: SaleLine, at: number, typed: string): void {
    const pieces = readRupees(typed).value;
    if (pieces === 0 || form.getFieldState(`lines.${at}.amount`).isTouched) return;
    form.setValue(
      `lines.${at}.amount`,
      String(Math.min(leftOf(line), shareOf(line.total, pieces, line.quantity))),
    );
  }

  return (
    <FormDialog
      title="Refund"
      form={form}
      submitLabel={total > 0 ? `Refund ${formatRupees(total)}` : 'Refund'}
      onClose={onClose}
    >
      {offered.map((line) => {
        const at = fields.findIndex(({ id }) => id === line.id);
        return (
          <Stack key={line.id} $gap={4} role="group" aria-label={line.name}>
            <Checkbox
              label={`${line.name} · ${line.cover === 'sittings' ? 'back into its package' : formatRupees(leftOf(line))}`}
              checked={at >= 0}
              onChange={() => (at >= 0 ? remove(at) : append(wholeOf(line), { shouldFocus: false }))}
            />
            {at >= 0 && line.cover !== 'sittings' && (
              <Pair key={fields[at]?.key}>
                <RupeesField label="Amount (₹)" {...form.field(`lines.${at}.amount`)} />
                {line.kind === 'product' && (
                  <RupeesField
                    label="Back into stock"
                    hint={`Up to ${line.quantity - line.returned}, or 0 if opened`}
                    onInput={({ currentTarget }) => followPieces(line, at, currentTarget.value)}
                    {...form.field(`lines.${at}.quantity`)}
                  />
                )}
              </Pair>
            )}
          </Stack>
        );
      })}
      {(fault?.message || fault?.root) && <FieldError>{fault.message ?? fault.root?.message}</FieldError>}
      <Pair>
        <SelectField label="Give it back by" {...form.field('method')}>
          {METHOD_OPTIONS}
          {sale.refundable.gift_card > 0 && <option value="gift_card">Gift card</option>}
          {sale.refundable.wallet > 0 && <option value="wallet">Wallet</option>}
        </SelectField>
        <TextField label="Reason (optional)" autoComplete="off" {...form.field('reason')} />
      </Pair>
      <RefundSplit parts={parts} />
      {sale.lines.some(({ client_package_id }) => client_package_id) && (
        <Muted>A package is refunded from its client's page, which shows how much of it is unused.</Muted>
      )}
      {over > 0 && (
        <Notice kind="warning">That is {formatRupees(over)} more than can go back this way.</Notice>
      )}
    </FormDialog>
  );
}
