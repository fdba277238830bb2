import { Card, CardTitle, color, formatRupees, Muted } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Report } from './kinds';

const Table = styled.table`
  width: 100%;
  max-width: 560px;
  margin-top: 12px;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  tr > * {
    padding: 8px 0 8px 16px;
    text-align: end;
  }

  tr > :first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid ${color.line};
  }

  tbody th {
    font-weight: 400;
  }
`;

export function Totals({ totals = [] }: Pick<Report, 'totals'>): ReactNode {
  if (totals.length === 0) return null;
  return (
    <Card>
      <CardTitle as="h3">Totals</CardTitle>
      <Muted>Check these against your old system. A line that still has a problem is not counted.</Muted>
      <Table aria-label="Totals">
        <thead>
          <tr>
            <th scope="col">What</th>
            <th scope="col">Count</th>
            <th scope="col">Amount</th>
          </tr>
        </thead>
        <tbody>
          {totals.map(({ label, count, amount }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{count.toLocaleString('en-IN')}</td>
              <td>{amount !== null && formatRupees(amount)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
