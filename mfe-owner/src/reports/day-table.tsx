import type { Day } from '@nikhaar/contract';
import { color, formatDay, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Days = styled.details`
  font-size: ${text.small};

  summary {
    width: fit-content;
    padding-block: 12px;
    color: ${color.rani};
    font-weight: 600;
    cursor: pointer;
  }

  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding-block: 6px;
    border-top: 1px solid ${color.line};
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }
`;

interface DayTableProps<Row> {
  days: readonly Row[];
  /** Each column's heading, with what it shows of a day. */
  columns: Record<string, (day: Row) => ReactNode>;
}

/** A chart's figures, folded away under it. */
export function DayTable<Row extends { date: Day }>({ days, columns }: DayTableProps<Row>): ReactNode {
  return (
    <Days>
      <summary>Each day as a table</summary>
      <table>
        <thead>
          <tr>
            {['Day', ...Object.keys(columns)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day) => (
            <tr key={day.date}>
              <th scope="row">{formatDay(day.date, 'EEE, d MMM yyyy')}</th>
              {Object.entries(columns).map(([heading, cellOf]) => (
                <td key={heading}>{cellOf(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Days>
  );
}
