import { MONEY_METHODS, sumOf, type Till } from '@nikhaar/contract';
import { Checkbox, SelectField } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { METHOD_OPTIONS, Pair, RupeesField } from '../../kit/money-fields';
import { readRupees } from '../../kit/typed-money';
import { type Draft, membersOn, type Tip } from '../draft/draft';
import { TillDialog } from '../till-dialog';
import { MemberField } from './member-field';

function firstNames(members: readonly { name: string }[]): string {
  const names = members.map(({ name }) => name.split(' ')[0]);
  return names.length > 2 ? `${names.length} members` : names.join(' and ') || 'the team';
}

/** Whose the tip is, by first names. */
export function tippedIn(draft: Draft): string {
  const { shares, member } = draft.tip;
  return firstNames(shares?.map((share) => share.member) ?? (member ? [member] : membersOn(draft)));
}

interface TipDialogProps {
  draft: Draft;
  till: Till;
  onSave: (tip: Tip) => void;
  onClose: () => void;
}

export function TipDialog({ draft, till, onSave, onClose }: TipDialogProps): ReactNode {
  const { tip } = draft;
  const given = tip.shares ?? [];
  const [member, setMember] = useState(tip.member);
  const [method, setMethod] = useState(tip.method);
  const [isByMember, setByMember] = useState(given.length > 0);
  const [typed, setTyped] = useState(String(tip.amount || ''));
  const [typedFor, setTypedFor] = useState<Partial<Record<number, string>>>(
    Object.fromEntries(given.map((share) => [share.member.id, String(share.amount)])),
  );

  const onBill = membersOn(draft);
  // A share stays in view after its member's line has been removed, since it is still being collected.
  const offBill = given
    .map((share) => share.member)
    .filter(({ id }) => !onBill.some((each) => each.id === id));
  const rows = [...onBill, ...offBill].map((each) => ({
    member: each,
    ...readRupees(typedFor[each.id], 'Tip'),
  }));
  const whole = readRupees(typed, 'Tip');

  function save(): void {
    if (isByMember ? rows.some(({ error }) => error) : whole.error) return;
    const shares = rows
      .filter(({ value }) => value > 0)
      .map((row) => ({ member: row.member, amount: row.value }));
    if (!isByMember) onSave({ amount: whole.value, member, method });
    else {
      const amount = sumOf(shares.map((share) => share.amount));
      onSave({ amount, member: null, method, shares: amount > 0 ? shares : undefined });
    }
  }

  return (
    <TillDialog title="Tip" submitLabel="Done" onSubmit={save} onClose={onClose}>
      <Pair>
        {isByMember ? (
          rows.map(({ member: { id, name }, error }) => (
            <RupeesField
              key={id}
              label={`${name} (₹)`}
              placeholder="0"
              value={typedFor[id] ?? ''}
              error={error}
              onChange={({ target }) => setTypedFor({ ...typedFor, [id]: target.value })}
            />
          ))
        ) : (
          <RupeesField
            label="Tip (₹)"
            placeholder="0"
            data-first={tip.amount === 0 || undefined}
            value={typed}
            error={whole.error}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <SelectField
          label="Paid by"
          value={method ?? ''}
          onChange={({ target }) => setMethod(MONEY_METHODS.find((each) => each === target.value) ?? null)}
        >
          <option value="">As the bill is</option>
          {METHOD_OPTIONS}
        </SelectField>
      </Pair>
      {!isByMember && (
        <MemberField
          label="For whom"
          members={till.members}
          chosen={member}
          nobody={`Those on the bill: ${firstNames(onBill)}`}
          onChange={setMember}
        />
      )}
      {(rows.length > 1 || given.length > 0) && (
        <Checkbox
          label="A separate amount for each"
          checked={isByMember}
          onChange={() => setByMember(!isByMember)}
        />
      )}
    </TillDialog>
  );
}
