import { rupees, type Till, type Visit, wholeNumber } from '@nikhaar/contract';
import {
  Button,
  Checkbox,
  formatCount,
  formatPrice,
  formatRupees,
  SelectField,
  TextField,
} from '@nikhaar/shared-ui';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CARD_MONTHS } from '../../kit/card-months';
import { Pair, RupeesField } from '../../kit/money-fields';
import { read } from '../../kit/typed-money';
import { serviceName } from '../../services/describe-service';
import { type Draft, type DraftLine, isLastOfVisit, MAX_QUANTITY, sellsPackage } from '../draft/draft';
import { pricedFor } from '../draft/new-lines';
import { TillDialog } from '../till-dialog';
import { DiscountField, readDiscount, typedDiscount } from './discount-field';
import { MemberField } from './member-field';
import { SecondMemberFields } from './second-member-fields';

const QUANTITY = wholeNumber('Quantity', { min: 1, max: MAX_QUANTITY });

interface LineDialogProps {
  till: Till;
  draft: Draft;
  line: DraftLine;
  visits: readonly Visit[];
  /** The sittings that could pay for it. */
  sittings: number;
  onSave: (line: DraftLine) => void;
  onRemove: () => void;
  onClose: () => void;
}

export function LineDialog({
  till,
  draft,
  line: first,
  visits,
  sittings,
  onSave,
  onRemove,
  onClose,
}: LineDialogProps): ReactNode {
  const [line, setLine] = useState(first);
  const [typedPrice, setPrice] = useState(first.needsPrice && first.price === 0 ? '' : String(first.price));
  const [typedQuantity, setQuantity] = useState(String(first.quantity));
  const [typedOff, setOff] = useState(typedDiscount(first.off));
  const [hasTried, setTried] = useState(false);

  const { kind, card, listPrice } = line;
  const isService = kind === 'service';
  const isLast = isLastOfVisit(draft, first);
  const price = read(rupees(card ? 'Amount' : 'Price', card ? 1 : 0), typedPrice);
  const quantity = read(QUANTITY, typedQuantity);
  const discount = readDiscount(typedOff, (price.value ?? 0) * (quantity.value ?? 1));
  const memberError = isService && !line.member && till.members.length > 0 ? 'Choose who did it' : undefined;
  const shown = (error: string | undefined): string | undefined => (hasTried ? error : undefined);

  function swap(id: number): void {
    const service = till.services.find((each) => each.id === id);
    const next =
      service && id !== first.itemId
        ? {
            itemId: id,
            name: serviceName(service),
            ...pricedFor(till, id, service.price, line.member?.id),
            needsPrice: service.price_from,
          }
        : { ...first, ...(first.menuPrice && pricedFor(till, id, first.menuPrice, line.member?.id)) };
    setLine({
      ...line,
      menuPrice: undefined,
      ...next,
      member: line.member,
      second: line.second,
      visitId: line.visitId,
    });
    setPrice(String(next.price));
  }

  /** The list price follows the member, and so does a price that the desk has not changed. */
  function giveTo(member: DraftLine['member']): void {
    const priced = line.menuPrice ? pricedFor(till, line.itemId, line.menuPrice, member?.id) : undefined;
    setLine({
      ...line,
      ...priced,
      member,
      second: line.second?.member.id === member?.id ? undefined : line.second,
    });
    if (priced && price.value === listPrice) setPrice(String(priced.price));
  }

  function save(): void {
    setTried(true);
    if (price.value === undefined || quantity.value === undefined || discount.error || memberError) return;
    onSave({ ...line, price: price.value, quantity: quantity.value, off: discount.off, needsPrice: false });
  }

  function priceHint(): string | undefined {
    if (kind === 'wallet') return 'A wallet is sold only at its price';
    if (line.needsPrice && !card) return `Quoted from ${formatRupees(listPrice)}`;
    return (price.value ?? listPrice) < listPrice
      ? `Below ${formatRupees(listPrice)}, so it shows as a discount`
      : undefined;
  }

  return (
    <TillDialog
      title={first.name}
      submitLabel="Done"
      other={
        !isLast && (
          <Button variant="outline" onClick={onRemove}>
            <Trash2 />
            Remove
          </Button>
        )
      }
      onSubmit={save}
      onClose={onClose}
    >
      {sittings > 0 && line.itemId === first.itemId && (
        <Checkbox
          label={`Use a sitting (${sittings} left${sittings < (quantity.value ?? 1) ? ', too few for this quantity' : ''})`}
          checked={!line.keepsSittings}
          onChange={() => setLine({ ...line, keepsSittings: !line.keepsSittings })}
        />
      )}
      <Pair>
        <RupeesField
          label={card ? 'Amount (₹)' : line.needsPrice ? 'Final price (₹)' : 'Price (₹)'}
          hint={priceHint()}
          readOnly={kind === 'wallet'}
          data-first={first.needsPrice || undefined}
          value={typedPrice}
          error={shown(price.error)}
          onChange={({ target }) => setPrice(target.value)}
        />
        {card ? (
          <SelectField
            label="Valid for"
            value={card.months}
            onChange={({ target }) => setLine({ ...line, card: { ...card, months: Number(target.value) } })}
          >
            {CARD_MONTHS.map((months) => (
              <option key={months} value={months}>
                {formatCount(months, 'month')}
              </option>
            ))}
          </SelectField>
        ) : (
          !sellsPackage(line) && (
            <RupeesField
              label="Quantity"
              value={typedQuantity}
              error={shown(quantity.error)}
              onChange={({ target }) => setQuantity(target.value)}
            />
          )
        )}
      </Pair>
      {card && (
        <TextField
          label="Who is it for? (optional)"
          autoComplete="off"
          autoCapitalize="words"
          maxLength={80}
          value={card.recipient}
          onChange={({ target }) => setLine({ ...line, card: { ...card, recipient: target.value } })}
        />
      )}
      <MemberField
        label={isService ? 'Done by' : 'Sold by'}
        members={till.members}
        chosen={line.member}
        nobody={isService ? (line.member ? undefined : 'Choose a member') : 'Nobody in particular'}
        error={shown(memberError)}
        onChange={giveTo}
      />
      {isService && (
        <SecondMemberFields till={till} line={line} onChange={(second) => setLine({ ...line, second })} />
      )}
      {!card && kind !== 'wallet' && (
        <DiscountField typed={typedOff} error={shown(discount.error)} onChange={setOff} />
      )}
      {isService && (
        <SelectField
          label="Swap for another service"
          hint={
            isLast && 'An appointment keeps at least one service, so this one can be swapped but not removed.'
          }
          value={line.itemId ?? ''}
          onChange={({ target }) => swap(Number(target.value))}
        >
          <option value={first.itemId ?? ''}>{first.name}</option>
          {till.services
            .filter(({ id }) => id !== first.itemId)
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((service) => (
              <option key={service.id} value={service.id}>
                {serviceName(service)} · {formatPrice(service.price, service.price_from)}
              </option>
            ))}
        </SelectField>
      )}
      {isService && visits.length > 1 && !isLast && line.visitId !== null && (
        <SelectField
          label="For"
          value={line.visitId}
          onChange={({ target }) => setLine({ ...line, visitId: Number(target.value) })}
        >
          {visits.map(({ id, client_name }) => (
            <option key={id} value={id}>
              {client_name}
            </option>
          ))}
        </SelectField>
      )}
    </TillDialog>
  );
}
