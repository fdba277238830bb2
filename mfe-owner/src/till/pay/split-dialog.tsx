import { type GiftCard, MONEY_METHODS } from '@nikhaar/contract';
import { formatRupees, Notice, SelectField } from '@nikhaar/shared-ui';
import { Amount, Amounts, METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useState } from 'react';
import { ChangeDue } from '../../kit/change-due';
import { Pair, RupeesField, SalonQr } from '../../kit/money-fields';
import { readRupees } from '../../kit/typed-money';
import type { Draft } from '../draft/draft';
import { type Settlement, takenBy } from '../draft/order';
import type { Sums } from '../draft/sums';
import { TillDialog } from '../till-dialog';
import { GiftCardCode } from './gift-card-code';
import { SPLIT_PARTS, type SplitPart, settle } from './split';

const PART_NAMES = { ...METHOD_NAMES, due: 'Pay later' };
const MOST_CARDS = 5;

export interface PayDialogProps {
  salonId: number;
  draft: Draft;
  sums: Sums;
  /** For the UPI code. */
  reference: string;
  busy: boolean;
  /** Why the last try failed. */
  failure: ReactNode;
  onPay: (settlement: Settlement) => void;
  onClose: () => void;
}

interface SplitDialogProps extends PayDialogProps {
  /** Referral credit that can be used. */
  credit: number;
  /** It starts with everything left due. */
  isLater: boolean;
}

export function SplitDialog({
  salonId,
  draft,
  sums,
  credit,
  isLater,
  reference,
  failure,
  onPay,
  ...dialog
}: SplitDialogProps): ReactNode {
  const [rest, setRest] = useState<SplitPart>(isLater ? 'due' : 'cash');
  const [typed, setTyped] = useState<Partial<Record<string, string>>>(
    isLater && sums.inMoney > 0 ? { cash: String(sums.inMoney) } : {},
  );
  const [cards, setCards] = useState<GiftCard[]>([]);
  const [code, setCode] = useState('');
  const [hasTried, setTried] = useState(false);

  const parts = SPLIT_PARTS.filter((part) => part !== 'due' || draft.clientId !== null);
  const mostCredit = Math.min(
    credit,
    sums.discountable - sums.discount - sums.wallet.amount,
    sums.payable - sums.oldDue,
  );
  const fields = [
    ...parts
      .filter((part) => part !== rest)
      .map((name) => ({ name, label: PART_NAMES[name], most: undefined })),
    ...(mostCredit > 0 ? [{ name: 'credit', label: 'Referral credit', most: mostCredit }] : []),
    ...cards.map((card) => ({
      name: card.code,
      label: `Gift card ${card.code.slice(-4)}`,
      most: card.balance,
    })),
  ].map((field) => {
    const { value, error } = readRupees(typed[field.name]);
    return {
      ...field,
      error: error ?? (field.most && value > field.most ? `At most ${formatRupees(field.most)}` : undefined),
    };
  });
  const amountOf = (name: string): number => readRupees(typed[name]).value;
  const settled = settle(
    {
      rest,
      amounts: { cash: amountOf('cash'), card: amountOf('card'), upi: amountOf('upi'), due: amountOf('due') },
      cards: cards.map((card) => ({ code: card.code, amount: amountOf(card.code) })),
      credit: amountOf('credit'),
    },
    sums,
  );
  const cash = takenBy('cash', draft, settled);

  function addCard(card: GiftCard): void {
    setCode('');
    if (cards.some(({ id }) => id === card.id)) return;
    const room = Math.min(settled.left, sums.payable - sums.inMoney);
    setCards([...cards, card]);
    setTyped({ ...typed, [card.code]: String(Math.max(0, Math.min(card.balance, room))) });
  }

  function submit(): void {
    setTried(true);
    if (!settled.fault && !code.trim() && !fields.some(({ error }) => error)) onPay(settled);
  }

  return (
    <TillDialog
      {...dialog}
      title={isLater ? 'Pay Later' : `Split ${formatRupees(sums.toCollect)}`}
      submitLabel={settled.due > 0 ? `Bill with ${formatRupees(settled.due)} Due` : 'Finish Bill'}
      notice={settled.fault ? <Notice kind="warning">{settled.fault}</Notice> : failure}
      onSubmit={submit}
    >
      <Pair>
        {fields.map(({ name, label, most, error }) => (
          <RupeesField
            key={name}
            label={`${label} (₹)`}
            hint={most && `${formatRupees(most)} available`}
            placeholder="0"
            value={typed[name] ?? ''}
            error={error}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        ))}
        <SelectField
          label="The rest"
          value={rest}
          onChange={({ target }) => setRest(target.value as SplitPart)}
        >
          {parts.map((part) => (
            <option key={part} value={part}>
              {PART_NAMES[part]}
            </option>
          ))}
        </SelectField>
      </Pair>
      {cards.length < MOST_CARDS && (
        <GiftCardCode
          salonId={salonId}
          code={code}
          error={hasTried && code.trim() ? 'Apply this code, or clear it' : undefined}
          onType={setCode}
          onFound={addCard}
        />
      )}
      <Amounts aria-live="polite">
        {MONEY_METHODS.map((method) => {
          const amount = takenBy(method, draft, settled);
          const hasTip = draft.tip.amount > 0 && (draft.tip.method ?? settled.method) === method;
          const detail = hasTip ? `With the tip of ${formatRupees(draft.tip.amount)}` : undefined;
          return (
            amount > 0 && <Amount key={method} name={METHOD_NAMES[method]} detail={detail} amount={amount} />
          );
        })}
        {settled.due > 0 && <Amount name="Left due" amount={settled.due} />}
      </Amounts>
      {cash > 0 && <ChangeDue cash={cash} />}
      <SalonQr salonId={salonId} amount={takenBy('upi', draft, settled)} reference={reference} />
    </TillDialog>
  );
}
