import { type CommissionLine, formatPaise, type PayStatement } from '@nikhaar/contract';
import { formatDay, formatRupees } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { methodName } from './payment-names';

const Table = styled.table`
  caption {
    font-weight: 700;
    text-align: start;
  }

  small[data-inline='true'] {
    display: inline;
  }
`;

function List({
  title,
  heads,
  children,
}: {
  title: string;
  heads: string[];
  children: ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <div>
      <Table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </Table>
    </div>
  );
}

const shortDay = (day: string): string => formatDay(day, 'd MMM');

const TAKEN_BACK: Record<string, string> = { refund: 'Refunded', void: 'Undone' };

function detailOf({ date, number, entry, share }: CommissionLine): string {
  return [shortDay(date), number, TAKEN_BACK[entry], share < 100 && `${share}% share`]
    .filter(Boolean)
    .join(' · ');
}

function Rate({ base_paise, rate, above_paise, above_rate }: CommissionLine): ReactNode {
  if (above_paise === 0) return `${rate}%`;
  if (above_paise === base_paise) return `${above_rate}%`;
  return (
    <>
      {rate}% <small>{above_rate}% on</small> <small>{formatPaise(above_paise)}</small>
    </>
  );
}

/** Everything behind a statement's figures. On A4 each entry takes one line. */
export function PayLists({ statement, isWide }: { statement: PayStatement; isWide: boolean }): ReactNode {
  return (
    <>
      <List title="Salary advances" heads={['Day', 'Paid by', 'Amount']}>
        {statement.advance_entries.map(({ id, date, method, note, amount }) => (
          <tr key={id}>
            <td>
              {shortDay(date)} <small data-inline={isWide}>{amount < 0 ? 'Taken back' : note}</small>
            </td>
            <td>{methodName(method)}</td>
            <td>{formatRupees(amount)}</td>
          </tr>
        ))}
      </List>
      <List title="Tips" heads={['Day', 'Earned', 'Handed out']}>
        {statement.tip_days
          .map(({ date, earned, given }) => (
            <tr key={date}>
              <td>{shortDay(date)}</td>
              <td>{formatRupees(earned)}</td>
              <td>{formatRupees(given)}</td>
            </tr>
          ))
          .concat(
            statement.paid && statement.tips_owed > 0 ? (
              <tr key="paid">
                <td>With this pay</td>
                <td />
                <td>{formatRupees(statement.tips_owed)}</td>
              </tr>
            ) : (
              []
            ),
          )}
      </List>
      <List title="Commission by line" heads={['Item', 'Before GST', 'Rate', 'Earned']}>
        {statement.lines.map((line) => (
          <tr key={line.id}>
            <td>
              {line.name} <small data-inline={isWide}>{detailOf(line)}</small>
            </td>
            <td>{formatPaise(line.base_paise)}</td>
            <td>
              <Rate {...line} />
            </td>
            <td>{formatPaise(line.commission_paise)}</td>
          </tr>
        ))}
      </List>
    </>
  );
}
