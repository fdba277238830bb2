import type { Takings } from '@nikhaar/contract';
import { color, formatCount, formatDay, formatRupees, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { barsOf } from './bars';
import { Headline, Panel } from './panel';
import { TakingsChart } from './takings-chart';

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

export function TakingsPanel({ takings }: { takings: Takings }): ReactNode {
  const bars = barsOf(takings.days);
  const title = bars.length === takings.days.length ? 'Takings by Day' : 'Takings by Month';
  return (
    <Panel title={title}>
      <Headline>
        <strong>{formatRupees(takings.amount)}</strong> from{' '}
        {formatCount(takings.visits, 'completed appointment')}
      </Headline>
      <TakingsChart label={title} bars={bars} />
      <Days>
        <summary>Each day as a table</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Appointments</th>
              <th scope="col">Takings</th>
            </tr>
          </thead>
          <tbody>
            {takings.days.map(({ date, visits, amount }) => (
              <tr key={date}>
                <th scope="row">{formatDay(date, 'EEE, d MMM yyyy')}</th>
                <td>{visits}</td>
                <td>{formatRupees(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Days>
    </Panel>
  );
}
