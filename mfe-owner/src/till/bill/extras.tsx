import type { Discounted, Till } from '@nikhaar/contract';
import { color, formatRupees, media, radius, text } from '@nikhaar/shared-ui';
import { METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Draft } from '../draft/draft';
import { TillDialog } from '../till-dialog';
import { HeadRow, PartTitle, TextButton } from '../till-styles';
import { DiscountField, readDiscount, typedDiscount } from './discount-field';
import { TipDialog, tippedIn } from './tip-dialog';

const PERCENTS = [0, 5, 10, 15];
const TIPS = [0, 50, 100, 200];

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding-block: 8px;

  ${TextButton} {
    flex: 0 1 auto;
    margin-block: -4px -12px;
  }

  ${media.desktop} {
    gap: 8px;
    padding: 12px 16px;

    ${TextButton} {
      margin-block: -8px;
    }
  }
`;

const Chips = styled.div`
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 8px;

  button {
    min-height: 44px;
    overflow: hidden;
    border: 1px solid ${color.control};
    border-radius: ${radius.field};
    background: ${color.surface};
    font-size: ${text.control};
    font-weight: 600;
    text-overflow: ellipsis;
  }

  [aria-pressed='true'] {
    border-color: ${color.plum};
    background: ${color.blush};
    box-shadow: inset 0 0 0 1px ${color.plum};
    color: ${color.plum};
  }
`;

interface ChipRowProps {
  label: string;
  options: readonly number[];
  format: (option: number) => string;
  /** The chosen option, or the words for any other choice. */
  chosen: number | string;
  onChoose: (option: number) => void;
  onOther: () => void;
}

function ChipRow({ label, options, format, chosen, onChoose, onOther }: ChipRowProps): ReactNode {
  const isOther = !options.some((option) => option === chosen);
  return (
    <Chips role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          {option === 0 ? 'None' : format(option)}
        </button>
      ))}
      <button type="button" aria-pressed={isOther} onClick={onOther}>
        {!isOther ? 'Other' : typeof chosen === 'number' ? format(chosen) : chosen}
      </button>
    </Chips>
  );
}

interface DiscountDialogProps {
  value: Discounted;
  most: number;
  onSave: (value: Discounted) => void;
  onClose: () => void;
}

function DiscountDialog({ value, most, onSave, onClose }: DiscountDialogProps): ReactNode {
  const [typed, setTyped] = useState(typedDiscount(value));
  const { off, error } = readDiscount(typed, most);
  return (
    <TillDialog
      title="Discount on the Bill"
      submitLabel="Done"
      onSubmit={() => error || onSave(off)}
      onClose={onClose}
    >
      <DiscountField isFirst typed={typed} error={error} onChange={setTyped} />
    </TillDialog>
  );
}

interface ExtrasProps {
  till: Till;
  draft: Draft;
  discountable: number;
  onChange: (change: Partial<Pick<Draft, 'off' | 'tip'>>) => void;
}

/** The bill's discount and the tip. */
export function Extras({ till, draft, discountable, onChange }: ExtrasProps): ReactNode {
  const { off, tip } = draft;
  const [dialog, setDialog] = useState<'discount' | 'tip'>();
  const close = (): void => setDialog(undefined);

  function save(change: Partial<Draft>): void {
    onChange(change);
    close();
  }

  return (
    <Frame>
      <PartTitle>Discount</PartTitle>
      <ChipRow
        label="Discount"
        options={PERCENTS}
        format={(option) => `${option}%`}
        chosen={off.discount ? formatRupees(off.discount) : (off.discount_percent ?? 0)}
        onChoose={(option) => onChange({ off: { discount_percent: option } })}
        onOther={() => setDialog('discount')}
      />
      <HeadRow>
        <PartTitle>Tip</PartTitle>
        <TextButton aria-haspopup="dialog" onClick={() => setDialog('tip')}>
          For {tippedIn(draft)}
          {tip.method && ` · ${METHOD_NAMES[tip.method]}`}
          <ChevronDown />
        </TextButton>
      </HeadRow>
      <ChipRow
        label="Tip"
        options={TIPS}
        format={formatRupees}
        chosen={tip.amount}
        onChoose={(amount) => onChange({ tip: { ...tip, amount, shares: undefined } })}
        onOther={() => setDialog('tip')}
      />
      {dialog === 'discount' && (
        <DiscountDialog
          value={off}
          most={discountable}
          onSave={(saved) => save({ off: saved })}
          onClose={close}
        />
      )}
      {dialog === 'tip' && (
        <TipDialog draft={draft} till={till} onSave={(saved) => save({ tip: saved })} onClose={close} />
      )}
    </Frame>
  );
}
