import { type DayBook, setOpeningCash, sumOf } from '@nikhaar/contract';
import { Card, color, formatRupees, TextField, text } from '@nikhaar/shared-ui';
import { FormDialog } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { ArrowDownLeft, ArrowUpRight, type LucideIcon, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { headingName, signedRupees } from '../day-book/book';
import { HeadButton, Lines } from '../kit/headed';

const Figure = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  font-variant-numeric: tabular-nums;

  > :last-child {
    flex: none;
    margin-left: auto;
  }

  button {
    margin-block: -10px;
    padding-inline: 8px;
  }
`;

const Part = styled(Figure)`
  margin: 6px 0 0 26px;
  color: ${color.muted};
  font-size: ${text.control};
`;

const Expected = styled(Figure)`
  background: ${color.sand};

  > :last-child {
    font-size: ${text.h3};
  }
`;

/** A heading with what its cash went on, or to whom: `Expenses: Laundry, Supplies`. */
function partName({ entries }: DayBook, kind: string): string {
  const isNamed = ['expense', 'salary_advance', 'salary'].includes(kind);
  const names = entries
    .filter((entry) => isNamed && entry.kind === kind && entry.method === 'cash' && entry.amount < 0)
    .filter(({ id }) => !entries.some(({ corrects_id }) => corrects_id === id))
    .flatMap(({ category, staff_name }) => category ?? staff_name ?? []);
  return names.length > 0 ? `${headingName(kind)}: ${[...new Set(names)].join(', ')}` : headingName(kind);
}

function Flow({
  book,
  name,
  icon: Icon,
  sign,
}: {
  book: DayBook;
  name: string;
  icon: LucideIcon;
  sign: 1 | -1;
}): ReactNode {
  const parts = book.headings.filter(({ cash }) => Math.sign(cash) === sign);
  return (
    <li aria-label={name}>
      <Figure>
        <Icon size={18} color={color.brass} />
        <strong>{name}</strong>
        <strong>{signedRupees(sumOf(parts.map(({ cash }) => cash)))}</strong>
      </Figure>
      {parts.map(({ kind, cash }) => (
        <Part key={kind}>
          <span>{partName(book, kind)}</span>
          <span>{formatRupees(Math.abs(cash))}</span>
        </Part>
      ))}
    </li>
  );
}

interface DrawerProps {
  salonId: number;
  book: DayBook;
}

function OpeningDialog({ salonId, book, onClose }: DrawerProps & { onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setOpeningCash, {
    defaultValues: { amount: book.opening_cash > 0 ? String(book.opening_cash) : '' },
    onSubmit: (body) => write(setOpeningCash, { params: { id: salonId }, body }).then(onClose),
  });
  return (
    <FormDialog title="Opening Cash" form={form} submitLabel="Save" onClose={onClose}>
      <TextField
        label="In the drawer this morning (₹)"
        hint="After your first close, each day opens with what the last close left."
        inputMode="numeric"
        autoComplete="off"
        {...form.field('amount')}
      />
    </FormDialog>
  );
}

export function Drawer({ salonId, book }: DrawerProps): ReactNode {
  const [isSetting, setSetting] = useState(false);
  return (
    <Card $flush>
      <Lines>
        <Figure as="li" aria-label="Opening cash">
          <Wallet size={18} color={color.brass} />
          <strong>Opening cash</strong>
          {book.can_set_opening && (
            <HeadButton aria-label="Set opening cash" onClick={() => setSetting(true)}>
              Set
            </HeadButton>
          )}
          <strong>{formatRupees(book.opening_cash)}</strong>
        </Figure>
        <Flow book={book} name="Cash in" icon={ArrowDownLeft} sign={1} />
        <Flow book={book} name="Cash out" icon={ArrowUpRight} sign={-1} />
        <Expected as="li" aria-label="Expected in drawer">
          <strong>Expected in drawer</strong>
          <strong>{formatRupees(book.expected_cash)}</strong>
        </Expected>
      </Lines>
      {isSetting && <OpeningDialog salonId={salonId} book={book} onClose={() => setSetting(false)} />}
    </Card>
  );
}
