import { type DayBook, type MoneyMethod, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  color,
  formatCount,
  formatRupees,
  jaaliPanel,
  radius,
  size,
  text,
} from '@nikhaar/shared-ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { amountUnder, METHODS, methodName } from '../day-book/book';

const Panel = styled.section`
  ${jaaliPanel}
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 12px 8px;
  padding: ${size.gutter};
  border-radius: ${radius.card};

  p,
  dt {
    color: ${color.onNight};
    font-size: ${text.small};
  }

  strong {
    font-size: 34px;
    line-height: 1.2;
  }

  a {
    padding-inline: 20px;
  }
`;

const Methods = styled.dl`
  display: grid;
  flex-basis: 100%;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px;
  padding-top: 12px;
  border-top: 1px solid ${color.plum};

  && dt {
    font-size: ${text.caption};
  }

  dd {
    font-weight: 600;
  }
`;

/** Sittings and memberships are takings when sold, though the book lists them apart from bills. */
const takenBy = (book: DayBook, method: MoneyMethod): number =>
  amountUnder(book, 'payment', method) + amountUnder(book, 'package_sale', method);

/** New Sale works while the book is still loading, or has failed to. */
export function DayTakings({ salonId, book }: { salonId: number; book: DayBook | undefined }): ReactNode {
  const figure = (amount: number | undefined): string => (amount === undefined ? '…' : formatRupees(amount));
  const refunded = book ? METHODS.reduce((sum, method) => sum - amountUnder(book, 'refund', method), 0) : 0;
  // The rest of the takings came from wallets, gift cards and advances, or is still due.
  const otherwise = book
    ? book.takings +
      refunded -
      Math.max(0, book.unrecorded) -
      METHODS.reduce((sum, method) => sum + takenBy(book, method), 0)
    : 0;
  return (
    <Panel aria-label="Today's takings">
      <div>
        <p>Takings{book && ` · ${formatCount(book.bills, 'bill')}`}</p>
        <strong>{figure(book?.takings)}</strong>
      </div>
      <ButtonLink variant="accent" size="large" to={paths.newSale({ salon: salonId })}>
        <Plus />
        New Sale
      </ButtonLink>
      <Methods>
        {METHODS.map((method) => (
          <div key={method}>
            <dt>{methodName(method)}</dt>
            <dd>{figure(book && takenBy(book, method))}</dd>
          </div>
        ))}
        {otherwise > 0 && (
          <div>
            <dt>Prepaid or due</dt>
            <dd>{formatRupees(otherwise)}</dd>
          </div>
        )}
        {refunded > 0 && (
          <div>
            <dt>Refunded</dt>
            <dd>{formatRupees(refunded)}</dd>
          </div>
        )}
        {book && book.unrecorded > 0 && (
          <div>
            <dt>Not recorded</dt>
            <dd>{formatRupees(book.unrecorded)}</dd>
          </div>
        )}
      </Methods>
    </Panel>
  );
}
