// What the salon does to a package that a client holds.

import {
  addMonths,
  type ClientPackage,
  dayOf,
  getClientPackage,
  getSale,
  MOST_RELATIVES,
  refundClientPackage,
  type Sale,
  updateClientPackage,
} from '@nikhaar/contract';
import {
  Button,
  Dialog,
  DialogActions,
  formatRupees,
  Muted,
  Notice,
  SelectField,
  TextField,
} from '@nikhaar/shared-ui';
import { ActionButton, FormDialog, Stack, toastDone, useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, mayBeSaved, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { describeLastDay, describeLeft, describeReturn, PackageHistory } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ChooseClientDialog } from '../client-choice/choose-client-dialog';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { METHOD_OPTIONS, Pair, RupeesField } from '../kit/money-fields';
import { readRupees } from '../kit/typed-money';
import { refundParts } from '../sales/refund-parts';
import { RefundSplit } from '../sales/refund-split';

export interface HeldDialogProps {
  salonId: number;
  held: ClientPackage;
  onClose: () => void;
}

export function HistoryDialog({ held, onClose }: HeldDialogProps): ReactNode {
  const query = useQuery({ ...apiQuery(getClientPackage, { params: { id: held.id } }), staleTime: 0 });
  return (
    <Dialog open title={held.name} onClose={onClose}>
      <Loaded query={query}>{({ kind, entries }) => <PackageHistory kind={kind} entries={entries} />}</Loaded>
    </Dialog>
  );
}

export function RelativesDialog({ salonId, held, onClose }: HeldDialogProps): ReactNode {
  const write = useWrite();
  const [isChoosing, setIsChoosing] = useState(false);
  const params = { id: held.id };
  const ids = held.shared_with.map(({ id }) => id);
  const add = useChange(
    (send, id: number) =>
      send(updateClientPackage, { params, body: { shared_with: [...new Set([...ids, id])] } }),
    { done: { title: 'Package shared' }, onSettled: () => setIsChoosing(false) },
  );
  const remove = (id: number): Promise<unknown> =>
    write(updateClientPackage, { params, body: { shared_with: ids.filter((each) => each !== id) } });

  if (isChoosing) {
    return (
      <ChooseClientDialog
        title={`Who else can use ${held.name}?`}
        salonId={salonId}
        exceptId={held.client.id}
        onChoose={({ id }) => add.isPending || add.mutate(id)}
        onClose={() => setIsChoosing(false)}
      />
    );
  }
  return (
    <Dialog open title={`Share ${held.name}`} onClose={onClose}>
      <Stack $gap={12}>
        <Muted>
          Up to {MOST_RELATIVES} relatives of {held.client.name} can use it at checkout. Each must be a client
          of the salon.
        </Muted>
        <ul>
          {held.shared_with.map(({ id, name }) => (
            <Entry key={id}>
              <Words>{name}</Words>
              <ActionButton variant="outline" aria-label={`Remove ${name}`} action={() => remove(id)}>
                Remove
              </ActionButton>
            </Entry>
          ))}
        </ul>
      </Stack>
      <DialogActions>
        <Button variant="outline" onClick={onClose}>
          Done
        </Button>
        <Button disabled={ids.length >= MOST_RELATIVES} onClick={() => setIsChoosing(true)}>
          Add a Relative
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function ExtendDialog({ held, onClose }: HeldDialogProps): ReactNode {
  const write = useWrite();
  const today = dayOf(Date.now());
  const earliest = held.expires_on && held.expires_on > today ? held.expires_on : today;
  const form = useCallForm(updateClientPackage, {
    defaultValues: { expires_on: addMonths(earliest, 1) },
    async onSubmit(body) {
      const { expires_on } = await write(updateClientPackage, { params: { id: held.id }, body });
      onClose();
      toastDone({ title: 'Package extended', text: describeLastDay(expires_on) });
    },
  });
  return (
    <FormDialog title={`Extend ${held.name}`} form={form} submitLabel="Extend" onClose={onClose}>
      <TextField
        label="New last day"
        type="date"
        min={earliest}
        hint={describeLastDay(held.expires_on)}
        {...form.field('expires_on')}
      />
    </FormDialog>
  );
}

export function RefundPackageDialog({ held: latest, onClose }: HeldDialogProps): ReactNode {
  // After a lost answer the package and its bill reload as refunded, and the form must still show and send the same.
  const [held] = useState(latest);
  const [saleAtFirstTry, setSaleAtFirstTry] = useState<Sale>();
  const write = useWrite({ refreshOnFailure: true });
  const { data: latestSale } = useQuery({
    ...apiQuery(getSale, { params: { id: held.sale_id ?? 0 } }),
    enabled: held.sale_id !== null,
    staleTime: 0,
  });
  const sale = saleAtFirstTry ?? latestSale;
  // A wallet was paid for in money, and goes back as that whatever else is on its bill.
  const partsOf = (
    amount: number,
    method: Parameters<typeof refundParts>[2],
  ): { method: string; amount: number }[] =>
    sale && held.kind !== 'wallet' ? refundParts(sale, amount, method) : [{ method, amount }];
  const form = useCallForm(refundClientPackage, {
    defaultValues: { method: 'cash', amount: String(held.refundable), reason: '' },
    async onSubmit(body) {
      // The call reads an empty amount as all of it, where the button has said that nothing goes back.
      const whole = { ...body, amount: readRupees(body.amount).value };
      await write(refundClientPackage, { params: { id: held.id }, body: whole }).catch((error: unknown) => {
        if (mayBeSaved(error)) setSaleAtFirstTry(sale);
        throw error;
      });
      onClose();
      const text = partsOf(whole.amount, body.method)
        .map((part) => `${describeReturn(part.method)}: ${formatRupees(part.amount)}.`)
        .join(' ');
      toastDone(whole.amount > 0 ? { title: 'Package refunded', text } : { title: 'Package ended' });
    },
  });
  const { method, amount: typed } = form.watch();
  const amount = readRupees(typed).value;

  return (
    <FormDialog
      title={`Refund ${held.name}`}
      form={form}
      submitLabel={amount > 0 ? `End and Refund ${formatRupees(amount)}` : 'End with No Refund'}
      onClose={onClose}
    >
      <p>The whole package ends ({describeLeft(held)}), whatever you give back. This cannot be undone.</p>
      {held.paid === null && (
        <Notice>It was imported without a price paid, so nothing can be refunded.</Notice>
      )}
      <Pair>
        <RupeesField
          label="Amount (₹)"
          hint={`Up to ${formatRupees(held.refundable)}`}
          {...form.field('amount')}
        />
        <SelectField label="Give it back by" {...form.field('method')}>
          {METHOD_OPTIONS}
        </SelectField>
      </Pair>
      <TextField label="Reason (optional)" autoComplete="off" {...form.field('reason')} />
      {amount > 0 && <RefundSplit parts={partsOf(amount, method)} />}
    </FormDialog>
  );
}
