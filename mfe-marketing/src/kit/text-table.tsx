import { color, media, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

// On a phone, columns of sentences would be two words wide. Each row becomes a block of labelled lines.
const Stacking = styled.table`
  ${media.phone} {
    thead {
      display: none;
    }

    tr {
      display: grid;
      gap: 4px;
      padding-block: 12px;
      border-top: 1px solid ${color.line};
    }

    && :is(th, td) {
      padding: 0;
      border: 0;
      font-size: ${text.control};
    }

    td::before {
      content: attr(data-column) ": ";
      color: ${color.brass};
      font-weight: 600;
    }
  }
`;

interface TextTableProps {
  columns: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly [string, ...string[]])[];
  /** The cells are short enough to stay in columns on a phone. */
  compact?: boolean;
}

export function TextTable({ columns, rows, compact }: TextTableProps): ReactNode {
  const Table = compact ? 'table' : Stacking;
  return (
    <Table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {columns.slice(1).map((column, index) => (
              <td key={column} data-column={column}>
                {cells[index]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
