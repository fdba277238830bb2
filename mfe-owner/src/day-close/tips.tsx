import { addBookEntry, type DayBook, reverseBookEntry } from '@nikhaar/contract';
import { Avatar, Card, formatRupees, Muted } from '@nikhaar/shared-ui';
import { toastFailure } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { amountUnder, METHODS, methodName } from '../day-book/book';
import { Lines } from '../kit/headed';
import { Words } from '../kit/layout';

type Tip = DayBook['tips'][number];

const Line = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 32px;
  font-variant-numeric: tabular-nums;

  input {
    flex: none;
    width: 22px;
    height: 22px;
  }
`;

const Summary = styled(Muted)`
  display: flex;
  justify-content: space-between;
  gap: 12px;
`;

/** What a member is to have by the end of the day, handed out or not. */
export const tipOf = ({ given, owed }: Tip): number => given + Math.max(owed, 0);

/** The API's `owed` is what is owed now, so a book that is no longer open goes by its own day's entries. */
export function tipsIn({ tips }: DayBook, isOpen: boolean): Tip[] {
  return isOpen ? tips : tips.map((tip) => ({ ...tip, owed: Math.max(tip.earned - tip.given, 0) }));
}

function detailOf({ earned, given, owed }: Tip): string | undefined {
  if (owed < 0) return `${formatRupees(-owed)} more than earned was handed out`;
  if (given > 0 && owed > 0) return `${formatRupees(given)} given, ${formatRupees(owed)} to go`;
  return given + owed > earned ? `${formatRupees(given + owed - earned)} is from earlier days` : undefined;
}

interface TipsProps {
  salonId: number;
  book: DayBook;
  isReadOnly: boolean;
}

function TipLine({ salonId, book, isReadOnly, tip }: TipsProps & { tip: Tip }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const { staff_id, name, owed } = tip;
  const { mutate, isPending, variables } = useMutation({
    async mutationFn(isGiven: boolean): Promise<void> {
      if (isGiven) {
        await write(addBookEntry, {
          params: { id: salonId },
          body: { kind: 'tip_payout', amount: owed, staff_id },
        });
        return;
      }
      const payouts = book.entries.filter(
        (entry) => entry.kind === 'tip_payout' && entry.staff_id === staff_id && entry.can_reverse,
      );
      for (const { id } of payouts) await write(reverseBookEntry, { params: { id } });
    },
    onError: (error) => toastFailure(error),
  });
  const detail = detailOf(tip);

  return (
    <Line>
      <Avatar name={name} />
      <Words>
        {name}
        {detail && <Muted>{detail}</Muted>}
      </Words>
      <strong>{formatRupees(tipOf(tip))}</strong>
      <input
        type="checkbox"
        aria-label={`Tips given to ${name}`}
        checked={isPending ? variables : owed <= 0}
        disabled={isReadOnly}
        onChange={({ target }) => !isPending && mutate(target.checked)}
      />
    </Line>
  );
}

/** Ticking a member hands them all that they are owed, in cash from the drawer. */
export function Tips(props: TipsProps): ReactNode {
  const { book, isReadOnly } = props;
  const received = METHODS.map(
    (method) => `${methodName(method)} ${formatRupees(amountUnder(book, 'tip', method))}`,
  );
  return (
    <Card $flush>
      <Lines>
        <Summary as="li">
          {received.join(' · ')} <strong>Given</strong>
        </Summary>
        {tipsIn(book, !isReadOnly)
          .filter((tip) => tipOf(tip) > 0)
          .map((tip) => (
            <li key={tip.staff_id}>
              <TipLine {...props} tip={tip} />
            </li>
          ))}
      </Lines>
    </Card>
  );
}
