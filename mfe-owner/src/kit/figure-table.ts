import { color, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** Words in the first column, and amounts in the others. */
export const FigureTable = styled.table`
  width: 100%;
  font-size: ${text.small};
  font-variant-numeric: tabular-nums;

  th,
  td {
    padding: 8px 0 8px 8px;
    border-top: 1px solid ${color.line};
    text-align: end;
    vertical-align: top;
  }

  thead th {
    border-top: 0;
    color: ${color.muted};
  }

  tr > :first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }

  small {
    display: block;
    color: ${color.muted};
    font-size: ${text.caption};
  }
`;
